//! The grids and goals of a daily level: a shape, and two different tasks on it.

use crate::dice::Dice;

const WIDTH: usize = 9;
const HEIGHT: usize = 8;
/// No shape cuts this row, and no task is set in it.
const BELT_ROW: usize = 2;

/// The holes in the left half of each shape.
const CUTS: [&[(usize, usize)]; 6] = [
    &[(0, 0), (0, 7)],
    &[(0, 0), (1, 0), (0, 1), (0, 7), (1, 7), (0, 6)],
    &[(0, 3), (0, 4)],
    &[(0, 0), (4, 0), (0, 6), (0, 7), (1, 7)],
    &[(4, 3), (4, 4)],
    &[(0, 0), (1, 0), (0, 1), (4, 7), (3, 7)],
];

/// A grid of a level file's symbols. `set` keeps its right half the mirror image of its left half.
struct MirroredGrid([[char; WIDTH]; HEIGHT]);

impl MirroredGrid {
    fn set(&mut self, x: usize, y: usize, symbol: char) {
        self.0[y][x] = symbol;
        self.0[y][WIDTH - 1 - x] = symbol;
    }

    fn toml(&self, key: &str) -> String {
        let rows: Vec<String> = self.0.iter().map(String::from_iter).collect();
        format!("{key} = \"\"\"\n{}\n\"\"\"\n", rows.join("\n"))
    }
}

/// The grids and goals of a daily level while tasks are added to it.
struct DailyDesign {
    board: MirroredGrid,
    marks: MirroredGrid,
    /// The cells of the lower left part that no task has taken.
    free: std::vec::IntoIter<(usize, usize)>,
    goals: String,
}

impl DailyDesign {
    fn shape(dice: &mut Dice) -> Self {
        let mut board = MirroredGrid([['?'; WIDTH]; HEIGHT]);
        for &(x, y) in CUTS[dice.below(CUTS.len())] {
            board.set(x, y, '.');
        }
        let lower_half = (BELT_ROW + 1..HEIGHT).flat_map(|y| (0..=WIDTH / 2).map(move |x| (x, y)));
        let mut free: Vec<_> = lower_half.filter(|&(x, y)| board.0[y][x] == '?').collect();
        dice.shuffle(&mut free);
        Self {
            board,
            marks: MirroredGrid([['.'; WIDTH]; HEIGHT]),
            free: free.into_iter(),
            goals: String::new(),
        }
    }

    fn block(&mut self, count: usize, mut symbol: impl FnMut() -> char) {
        for (x, y) in self.free.by_ref().take(count) {
            self.board.set(x, y, symbol());
        }
    }

    fn mark(&mut self, symbols: &str) {
        for (symbol, (x, y)) in symbols.chars().zip(&mut self.free) {
            self.marks.set(x, y, symbol);
        }
    }

    /// Adds a goal, and puts on the board what that goal needs. `task` is the goal's key in a level file.
    fn set_task(&mut self, task: &str, dice: &mut Dice) {
        let mut value = "true".to_owned();
        match task {
            "crates" => self.block(6, || ['x', 'y', 'z'][dice.below(3)]),
            "chains" => self.mark("ccccc"),
            "poison" => self.block(4, || 'p'),
            "treasure" => self.board.set(2 + dice.below(2), 1, 't'),
            "collect" => value = format!("{{ {} = {} }}", 1 + dice.below(5), 35 + 5 * dice.below(4)),
            "urns" => self.block(2, || ['A', 'B', 'C', 'D', 'E'][dice.below(5)]),
            "fuses" => self.mark("9CF"),
            "locks" => {
                self.block(2, || 'K');
                self.block(2, || 'L');
                self.mark("kkll");
            }
            _ => {}
        }
        self.goals += &[task, " = ", &value, "\n"].concat();
    }

    /// The grids and goals as the text of a level file. `grids` is the text of any further grids.
    fn toml(&self, grids: &str) -> String {
        format!(
            "{}{}{grids}[goal]\n{}",
            self.board.toml("board"),
            self.marks.toml("marks"),
            self.goals
        )
    }
}

/// Designs a level. On two days of three, its floor has a conveyor or portals as well.
pub(super) fn new(dice: &mut Dice) -> String {
    let mut design = DailyDesign::shape(dice);
    let mut tasks = [
        "crates", "chains", "poison", "treasure", "picture", "collect", "urns", "fuses", "locks",
    ];
    dice.shuffle(&mut tasks);
    for task in &tasks[..2] {
        design.set_task(task, dice);
    }
    let veil = if tasks[..2].contains(&"picture") {
        layered_veil().toml("veil")
    } else {
        String::new()
    };
    let mut floor = MirroredGrid([['.'; WIDTH]; HEIGHT]);
    match dice.below(3) {
        0 => floor.0[BELT_ROW] = [['<', '>'][dice.below(2)]; WIDTH],
        1 => {
            // The third column from each side feeds the second from the other.
            floor.0[HEIGHT - 1][2] = 'A';
            floor.0[HEIGHT - 1][WIDTH - 3] = 'B';
            let top = usize::from(design.board.0[0][1] == '.');
            floor.0[top][WIDTH - 2] = 'a';
            floor.0[top][1] = 'b';
        }
        _ => return design.toml(&veil),
    }
    design.toml(&(veil + &floor.toml("floor")))
}

/// A veil over the whole board, which is thicker towards the middle.
fn layered_veil() -> MirroredGrid {
    let mut veil = MirroredGrid([['v'; WIDTH]; HEIGHT]);
    for (x, y) in (2..=WIDTH / 2).flat_map(|x| (2..HEIGHT - 2).map(move |y| (x, y))) {
        veil.set(x, y, if x == WIDTH / 2 { '3' } else { '2' });
    }
    veil
}
