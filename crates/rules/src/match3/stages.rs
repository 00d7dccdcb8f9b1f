//! A game in stages. Each stage is a board of its own, which gives way to the next once it has scored its points.

use std::sync::Arc;

use super::{Game, Level, Status};

/// The stages that a game goes through, and how far it has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stages {
    /// The level of the file, which is the first stage and holds the later ones.
    first: Arc<Level>,
    stage: Stage,
}

/// The stage that a game is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// Stages count from 1, and go on counting when their boards come round again.
    pub number: u32,
    /// The game's score when the stage's board was dealt.
    pub first_score: u64,
    /// The points that end the stage.
    pub points: u64,
}

impl Stage {
    /// How much of the stage is done at this score, from 0 to 1.
    pub fn share_done(self, score: u64) -> f32 {
        (score.saturating_sub(self.first_score) as f32 / self.points as f32).min(1.0)
    }
}

impl Stages {
    /// The stages at a game's start, if the level has any.
    pub fn of(level: &Arc<Level>) -> Option<Self> {
        Some(Self {
            first: level.clone(),
            stage: Stage {
                number: 1,
                first_score: 0,
                points: level.stage_points?.into(),
            },
        })
    }

    /// Begins the stage of this number, and returns its level. With each round of the boards, a stage asks for half
    /// its points more.
    fn begin(&mut self, number: u32, score: u64) -> Arc<Level> {
        let boards = 1 + self.first.later_stages.len() as u32;
        let rounds_done = u64::from((number - 1) / boards);
        let level = match (number - 1) % boards {
            0 => &self.first,
            later => &self.first.later_stages[later as usize - 1],
        };
        let points = u64::from(level.stage_points.unwrap_or(1));
        self.stage = Stage {
            number,
            first_score: score,
            points: points + points * rounds_done / 2,
        };
        level.clone()
    }
}

impl Game {
    pub fn stage(&self) -> Option<Stage> {
        self.stages.as_ref().map(|stages| stages.stage)
    }

    /// Deals the next stage if this one has its points, or this one again if it is lost. No event tells of that.
    pub(super) fn change_stage(&mut self) {
        let Some(stages) = &mut self.stages else { return };
        let score = self.winnings.score;
        let is_done = score - stages.stage.first_score >= stages.stage.points;
        if !is_done && self.status == Status::Playing {
            return;
        }
        self.level = stages.begin(stages.stage.number.saturating_add(is_done.into()), score);
        self.board = self.level.deal_board(&mut self.feature_dice);
        self.features = self.level.features;
        self.status = Status::Playing;
    }
}
