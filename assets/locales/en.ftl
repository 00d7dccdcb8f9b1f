# A built-in level's English title and tip are in its file. Other languages add them here as
# level-NAME and tip-NAME.

## Start screen and panel

tagline = Your photo as a jigsaw, and a fair match-3.
start-game = Start game
continue = Continue
display-fps = Display FPS
tab-jigsaw = Jigsaw
tab-match3 = Match-3
fold-panel = Fold or unfold the panel
quit = Quit
unsaved-moves = Some moves are not saved
unsaved-moves-lost = Your latest moves could not be saved in { $folder }. If you quit now, they are lost. While the game stays open, it keeps trying to save them.
keep-playing = Keep playing
quit-anyway = Quit anyway
close = Close
dismiss = Dismiss
cancel = Cancel
undo = Undo
redo = Redo
hint = Hint
pause = Pause
paused = Paused
resume = Resume
restart = Restart
restart-can-be-undone = Starts again. Undo brings this game back.
restarted = Restarted. Undo brings back the game that you left.
play-again = Play again
time = Time
moves = Moves
score = Score
getting-ready = Getting ready…

## Jigsaw

open-photo = Open photo
photos = Photos and gifts
all-files = All files
dialog-is-open = A file dialog is already open. It may be behind this window.
drop-photo = Drop a photo or a gift to play it
opening = Opening { $file }…
cutting = Cutting…
style-tiles = Tiles
style-pieces = Pieces
grid-size = Grid size
usual-sizes = Usual numbers of pieces
puzzle-options = Options
about-daily-options = The style, size and options that you choose here hold for every daily jigsaw.
rotation = Rotation
frame = A frame to build in
fuse = Fuse
about-fusing = Tiles that are rightly side by side stick, and move as one block.
cut-classic = Classic
cut-plain = Plain
cut-hex = Hexagons
cut-cairo = Pentagons
cut-irregular = Irregular
cut-whimsy = Whimsy
tile-count = { $count } tiles
piece-count = { $count } pieces
with-rotation = { $size }, rotating
with-guests = Together: { $size }
without-frame = { $size }, no frame
with-fuse = { $size }, fusing
par = Par
progress = Progress
preview = Finished picture
pull-picture-out = Pull the finished picture out
put-picture-back = Put it back in the panel
zoom-in = Zoom in
zoom-out = Zoom out
fit-all = Fit all
fit-frame = Fit the frame
close-and-back = Go close, and back
solved = Solved!
picture-is-whole = The picture is whole.
solved-in-par = Not one swap too many.
under-par = You beat par by { $count }!
solved-with-hint = With a little help.
best-time-yet = Your best time yet.
next-picture = Next picture
picture-harbour = Harbour town
picture-window = Rose window
picture-balloons = Balloons
picture-reef = Coral reef
picture-cranes = Dance of the cranes
picture-poppies = Poppies and lavender
picture-roosters = Paper roosters
picture-town = Pixel town
picture-mosaic = Roman garden
picture-canal = Delft canal
picture-quilt = Woodland quilt
picture-islands = Old sea chart
picture-orchard = The Orchard
picture-mine = The Mine
picture-winter = The Winter Village
picture-workshop = The Workshop
picture-festival = The Lantern Festival
picture-observatory = The Observatory
picture-orchard-map = Map of the Orchard
picture-mine-map = Map of the Mine
picture-winter-map = Map of the Winter Village
picture-workshop-map = Map of the Workshop
picture-festival-map = Map of the Lantern Festival
picture-observatory-map = Map of the Observatory
picture-pasted = A pasted picture
picture-detail = From under the veil
picture-gift = A gift
picture-deleted = A deleted picture
offer-unfinished = An unfinished puzzle of this picture is on the shelf.
offer-crop = This is a panorama. A part of it may make a better puzzle.
mystery = Mystery
about-mystery = The picture stays hidden until the puzzle is solved.
a-mystery = A mystery
rename = Rename
puzzle-name = Name of the puzzle
cut-lines = Cut lines
watch-again = Replay
save-image = Save image
image-name = { $title } jigsaw
saved-as = Saved as { $file }
saving = Saving…
saving-file = Saving { $file }…
quits-after-saving = Piecefall quits as soon as your file is saved.
cannot-save = Cannot save { $file }: { $cause }
still-saving = The last file is still being saved. Its dialog may be behind this window.
image-too-long = an image can have at most 65,535 pixels a side
nothing-to-paste = There is no picture, file or level code to paste. Copy one first.
cannot-copy = Nothing was copied, because the clipboard could not be reached. Try again.

## The table

sort-by-colour = Sort by colour
sort-by-shape = Sort by shape
edges-only = Show only edge pieces
tidy = Tidy up
gather = Bring the selection here
border-closed = The border is closed.
spoken-group = A group of { $count }
spoken-figure = A figure
spoken-edge-piece = An edge piece
spoken-inner-piece = An inner piece
spoken-place = { $across } across and { $down } down from the frame's corner
spoken-place-frameless = { $across } across and { $down } down
pieces-left = Left
parts = Parts
ghost = Ghost picture in the frame
rotate = Turn the piece
rotate-back = Turn it anticlockwise
new-tray = New tray
visit-tray = Into the tray, and back to the table
tray-name = Tray { $number }
tray-name-field = Name of the tray
tray-is-empty = Drop pieces here, or select some and click the tray's button.
tray-piece = Piece { $number } in the tray
empty-tray = Empty onto the table
remove-tray = Remove the tray
tray-height = Height of the tray
tray-scroll = Scroll the tray
of-the-tray = { $action } in the tray

## Gallery, crop and shelf

gallery = Gallery
today = Today
on-this-day = On this day
no-date = No date
by-date = By date
by-folder = By folder
search-photos = Search by name, folder or date
no-photo-found = No photo in your albums has those words.
show-all = Show all { $count }
all-pictures = All pictures
other-folders = Other folders
browse-folders = Look through folders
built-in-pictures = Built in
recent-photos = Recent
forget-photo = Remove { $file } from recent photos
choose-folder = Choose folder
parent-folder = Up
folder-has-no-photos = There are no photos in this folder.
folder-is-in-cloud = The photos in this folder are only in the cloud.
crop = Crop and turn
crop-help = Drag the sides or the middle. The arrow keys move the crop, and with Shift they resize it.
turn = Turn
whole-photo = Whole photo
cut-it = Cut the puzzle
albums = Albums
add-own-photos = Add your own photos
about-albums = Add folders of your own photos, and each day one of them becomes a jigsaw. They are only read, and leave this computer only if you give or share one.
add-pictures = Add the Pictures folder
add-wallpapers = Add the wallpapers
add-album = Add a folder
make-album = Add to albums
remove-album = Take { $album } off the list
remove = Remove
photo-count =
    { $count ->
        [one] One photo
       *[other] { $count } photos
    }
looking-for-photos = Looking for photos in { $album }: { $count } so far…
album-is-away = { $album } cannot be read. Is its drive plugged in?
album-is-empty = There are no photos in { $album }.
album-is-in-cloud = The photos in { $album } are only in the cloud ({ $count }). To play them, have your cloud app keep them on this computer.
some-are-in-cloud = Photos in { $album } that are only in the cloud are left out ({ $count }).
surprise-me = Surprise me
not-this-one = Not this one
bring-back = Bring back the skipped ({ $count })
choosing = Choosing a picture…
from-your-albums = From your albums
todays-jigsaw = Today’s jigsaw
todays-level = Today’s level
jigsaw-of-day = The jigsaw of { $date }
taken-on-this-day = Taken on this day in { $year }
taken-on = Taken on { $date }
streak = { $count } days in a row
days-done = { $done } of { $count } done
mark-solved = Solved
mark-skipped = Skipped
jigsaw-solved = Its jigsaw is solved
jigsaw-under-way = Its jigsaw is under way
make-gift = Give as a gift
about-gift = One file that plays in any browser, offline. It holds this picture as it is cropped and cut, and your words: no place, date, camera or file name.
gift-title = Title
gift-message = Greeting
gift-reveal = Words that appear at the win
preview-gift = Preview in the browser
show-in-folder = Show in folder
how-to-send = Attach it to a mail or a chat, as a file. Whoever gets it opens it in a browser, and plays. An iPhone or iPad only shows the card and the picture.
how-to-send-file = Attach it to a mail or a chat, as a file. Whoever gets it opens it in Piecefall.
cannot-preview = Cannot show the preview: { $cause }
cannot-show-folder = Cannot show the folder: { $cause }
save-gift = Save the gift
too-many-for-browser = A browser plays up to 2,000 pieces. This gift has more, so whoever gets it needs Piecefall.
greeting = For you
to-the-puzzle = To the puzzle
web-table = Jigsaw table. The arrows move, and Space lifts and drops.
web-enlarge = Enlarge or shrink the picture
web-fit = Fit all, or the frame
web-cut-off = Only a part of this gift has arrived. Download it again, or ask for it once more.
web-damaged = This gift cannot be played. It is damaged, or this browser is too old for it.
web-how-to-play = This is a jigsaw. To play it, open this file in a browser, on a computer or an Android phone.
web-too-large = This jigsaw has too many pieces for a browser. To play it, open this file in the game Piecefall.
web-uncover = Uncover the picture
web-cannot-keep = This browser cannot keep your place. If you close or reload the page, the puzzle starts again.
web-solved-in = Solved in { $time }
a-guest = Guest
the-host = Host
guests = Guests
solved-together = You solved it together!
pieces-joined-by = Joins made
web-join-title = A jigsaw for everyone
web-join-words = You are invited to the table.
web-your-name = Your name
web-not-encrypted = Your name and your moves stay within this network, where they are not encrypted.
web-needs-scripts = To play, open this link in a browser that runs scripts.
web-joining = Getting the puzzle…
web-waiting = The host is choosing a puzzle. Stay here, and it will appear.
web-reconnecting = The table is out of reach. Trying again… Check your Wi-Fi, and that the host is still sharing.
web-moves-lost = You are back. Your last moves may not have reached the table.
web-dealt-again = The host has put a new puzzle on the table.
web-full = Every seat at this table is taken.
web-removed = The host has removed you from the table.
web-replaced = Your seat is open in another tab or browser.
web-play-here = Play here
web-stopped = The host has stopped sharing. Thank you for playing!
web-no-entry = This link leads to no table any more. Ask the host for the new code.
web-taken = Someone else was first to take that piece.
web-trays = Look into the trays
web-how-to-turn = The pieces lie turned. Tap or click one to turn it.
invite = Invite
about-invite = Let others in the room join this puzzle from their phones.
shared-table = One table for everyone
title-while-shared = Shared: { $title }
how-to-join = Scan the code with a phone that is on the same Wi-Fi. It needs no app and no account.
about-sharing = Whoever has the code can see this picture and play. Nothing goes to the internet, but within your network the traffic is not encrypted.
qr-code = The link as a QR code
copy-link = Copy the link
link-copied = The link is copied.
network = Network
nobody-yet = Nobody has joined yet.
why-nobody = If the page does not open, the phone may be on mobile data or on another Wi-Fi. A guest network often keeps devices apart. Or this computer’s firewall is in the way: allow Piecefall, or port { $port }.
guest-is-away = { $name } (away)
about-removing = The code changes, so the old one lets nobody in. The other guests stay.
remove-guest = Remove
stop-sharing = Stop sharing
code-and-guests = Code and guests
share-this-puzzle = Share this puzzle
shared-with-nobody = Shared. No guests yet
shared-with = Shared with { $names }
shared-with-many =
    { $count ->
        [one] Shared with 1 guest
       *[other] Shared with { $count } guests
    }
guests-are-waiting = Guests waiting: { $count }
share-not-yet = Guests cannot see this puzzle until you share it.
share-not-tiles = Others can join a puzzle of loose pieces, where there is work for every hand. This one is Tiles. If you have begun it, it stays on the shelf.
switch-to-pieces = Switch to Pieces
share-too-many = A browser plays up to 2,000 pieces, and this puzzle has more. If you have begun it, it stays on the shelf.
cut-into-fewer = Cut it into about 1,000
share-solved = This puzzle is solved, so there is nothing left for guests to do.
share-try-again = Try again
share-no-network = This computer is not in a local network. Connect it to the Wi-Fi that your guests use.
share-not-local = The table is not shared on { $address }, as that is no local address.
share-not-ours = This computer does not have the address { $address }.
share-port-in-use = Another program is using port { $port }. Choose another, or 0 for any free one.
share-failed = The table cannot be shared: { $cause }
guests-are-playing = Your guests are still playing
about-changing-puzzle = If you start again or change the puzzle, this one goes on the shelf with everyone’s moves. Your guests see another picture only once you share it.
change-puzzle = Change the puzzle
shelf = Shelf
shelf-is-empty = Every game that you make a move in waits for you here, as does a puzzle that you crop or name.
search = Search
nothing-found = Nothing on the shelf has those words.
order = Order
order-last-played = Last played first
order-name = By name
order-progress = Furthest along first
order-size = Largest first
in-progress = In progress
finished = Finished
delete = Delete
delete-question = Delete this game for good?
keep = Keep

## Records

records = Records
no-records = Nothing yet. Finish a game to set one.
total-puzzles = Jigsaws solved
total-pieces = Pieces and tiles
total-time = Time at them
total-stars = Quest stars
total-streak = Days in a row
high-scores = Match-3 high scores
feats = Match-3 bests
feat = Feat
feat-value = Record
feat-place = Where
feat-cascade = Longest cascade, in waves
feat-move = Best move, in points
feat-streak = Most quick moves in a row
feat-stage = Furthest stage
picture = Picture
best-time = Best time
fewest-moves = Fewest moves
way-of-playing = Game
day = Date
help-taken = Help taken
mark-hint = hint
mark-undo = undo
mark-kept-swaps = kept swaps
mark-taken-over = taken over

## Match-3

classic = Classic
quest = Quest
levels = Levels
level = Level
best-score-and-bonus = Best score and bonus
daily = Daily
mode-endless = Endless
mode-thirty-moves = 30 moves
mode-two-minutes = Two minutes
mode-quest-endless = Endless Quest
mode-quest-two-minutes = Two-minute Quest
earlier-mode = { $mode }, earlier rules
about-endless = Classic, for as long as you like
about-thirty-moves = Score all you can in 30 moves
about-two-minutes = The clock starts with your first move
about-rush = Be quick, and win time
tip-for-rush = The clock starts with your first move. Every four quick moves raise the multiplier, and each special tile that you make wins time.
tip-for-stages = Score to fill the bar and reach the next stage. If a stage goes wrong, it begins again, and you keep your score.
stage = Stage { $number }
stage-begins-again = That stage went wrong, so it begins again. You keep your score.
points-to-go = { $points } to go
quick-moves = Quick moves: { $count }
seconds-won = +{ $count } s
points-times = Points ×{ $factor }
closing-blast = Closing blast!
about-quest-endless = Stage after stage, through every chapter
about-earlier-endless = Special tiles, and no goal
about-level = Level { $number } of { $count }
about-daily = The daily level
about-own-level = From My levels
dealing = Dealing…
moves-left = Moves left
time-left = Time left
best-score = Best: { $score }
best = Best score
score-with-bonus = { $total } (bonus { $bonus })
best-score-yet = Your best score yet.
reshuffled = No move was left, so the tiles were shuffled. It costs nothing.
in-moves =
    { $count ->
        [one] In one move
       *[other] In { $count } moves
    }
cheer-1 = Lovely!
cheer-2 = Splendid!
cheer-3 = Magnificent!
cheer-4 = Unstoppable!
five-moves-left = Five moves left
last-move = Last move
ten-seconds-left = Ten seconds
cannot-fire-here = No firing in this level: match the special, or swap it with another one.
copy-in-format-2 = This level was made for older rules. You are editing a copy in format 2, with flyers, firing and blocked falling. The original stays as it is.
copy-of-first-stage = You are editing a copy of the first board, without stages or a clock. The original stays as it is.
time-is-up = Time is up!
last-move-made = That was the last move!
no-move-left = No move is left
out-of-moves = Out of moves
fuse-ran-out = A fuse ran out
fuse-is-short = A fuse is about to run out. Clear its tile!
final-score = { $score } points!
pieces-of-prize = { $count } of { $all } pieces
more-moves = Five more moves, no stars
won-with-more-moves = With extra moves.
won-taken-over = Taken over: no stars.
level-won = Level won!
finale = Goal met!
click-to-skip = Click or press Space to skip.
bonus = Bonus
so-close = So close!
percent-done = { $percent }% done.
moves-to-spare =
    { $count ->
        [0] On the very last move.
        [one] With one move to spare.
       *[other] With { $count } moves to spare.
    }
stars-need = Two stars with { $two } moves left, three with { $three }
stars-while = Win with { $count } to spare
moves-left-for-stars = Win with moves left:
deal-can-be-won = This deal can be won.
same-deal = Same deal
new-deal = New deal
next-level = Next level
watch-win = Watch the win
winning-line = The winning line
move-of = Move { $number } of { $count }. Taking over earns no stars.
stop-watching = Stop watching
pause-watching = Pause here
watch-on = Play on
step = One move
take-over = Take over
picture-as-jigsaw = Play as jigsaw
deal-unproven = The bot found no way to win this deal. You may still find one.
no-new-deal = The bot found no other deal that it could win.
level-map = Level map
chapter = Chapter { $number }
hard-level = Hard
pieces-to-go = Stars to go for this jigsaw: { $count }
move-count =
    { $count ->
        [one] one move
       *[other] { $count } moves
    }
idea-orchard = Special tiles, and flyers
idea-mine = Digging, keys and locks
idea-winter = Thick veils, and urns
idea-workshop = Conveyors
idea-festival = Fuses
idea-observatory = Portals
opening-orchard = Your balloon comes down among the apple trees. The harvest is late, and every hand is needed.
ending-orchard = The last crate is on the cart. Behind the hedge, old rails lead down into the hill.
opening-mine = The tunnels have fallen in, and the moles have lost their keys. Something glitters far below.
ending-mine = The mother lode lights the whole cavern. A cold draught shows the way out.
opening-winter = Snow lies thick on the village, and the well has turned sour. The feast is tomorrow.
ending-winter = The great fir is lit. Only the presents are missing, so you knock at the toymaker’s door.
opening-workshop = The toymaker has dozed off, and his belts are still running. Nothing here stays where you put it.
ending-workshop = Every toy is finished. The little train takes them to the river, and you ride along.
opening-festival = A thousand lanterns, and someone has lit the fireworks too early. Mind the fuses.
ending-festival = The last rocket bursts right on time. The warm air lifts your balloon above the clouds.
opening-observatory = Up here the stars have slipped out of place, and down is not always down. Put the sky in order.
ending-observatory = The planets fall into line. The astronomer steps aside, and offers you the telescope.
ending-of-quest = Through the telescope you see the whole road, all the way back to the apple trees. Thank you for travelling it.
the-end = The end of the road
quest-ended = You have finished the Quest!
last-level-won = You have won the last level!
levels-still-open = Levels still to win: { $count }
chapter-ended = Chapter { $number } is finished!
stars-to-prize = Stars to go for the jigsaw “{ $title }”: { $count }
prize-is-whole = The picture is whole!
prize-is-jigsaw = “{ $title }” is now among your jigsaws.
new-in-chapter = New here: { $idea }
next-chapter = Next chapter
go-on = Go on
stars-won = Stars: { $won } of { $count }
level-on-map = Level { $number }: { $title }. Stars: { $stars }
calendar = Calendar
daily-jigsaw = Daily jigsaw
daily-level = Daily level
previous-month = Previous month
next-month = Next month
weekdays = Mon Tue Wed Thu Fri Sat Sun
short-months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
day-with-stars = { $date }. Stars: { $stars }
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-of-year = { month } { $year }
date = { $day } { month } { $year }

## Goals, and why a hint is good

goal-score = Points
goal-collect = Collect: { $kind }
goal-crates = Break the crates
goal-chains = Break the chains
goal-poison = Clear the poison
goal-treasure = Bring treasure down
goal-picture = Uncover the picture
goal-urns = Break the urns
goal-fuses = Put out the fuses
goal-locks = Open the locks
goal-left = { $goal }. Left: { $count }
why-wins = This move wins the level.
why-combines = Two special tiles together have a far larger effect.
why-makes-line = Four in a line makes a tile that clears a line.
why-makes-blast = An L or a T makes a tile that blasts its surroundings.
why-makes-flyer = A square of four makes a flyer, which goes for your goal.
why-makes-prism = Five in a line makes a prism, which clears a whole kind.
why-scores = This move scores at least { $points } points.
why-collects = This move collects { $count } of a kind that you need: { $kind }.
why-crates =
    This move breaks { $count ->
        [one] a crate
       *[other] { $count } crates
    }.
why-chains =
    This move breaks { $count ->
        [one] a chain
       *[other] { $count } chains
    }.
why-poison =
    This move clears { $count ->
        [one] a cell
       *[other] { $count } cells
    } of poison, so it cannot spread this turn.
why-picture =
    This move uncovers { $count ->
        [one] a cell
       *[other] { $count } cells
    } of the picture.
why-treasure = This move brings a treasure to the bottom.
why-lowers = This move brings a treasure lower.
why-cracks = This move takes a layer off a crate.
why-breaks-urn = This move breaks an urn.
why-defuses = This move puts out a fuse.
why-unlocks = This move wins the key that opens a lock.
why-thins-veil = This move takes a layer off the veil.
why-makes-room = This move clears an obstacle out of the way.
why-fires = This move sets off a special tile.
why-prepares = This move gains little now, but gives the best chances next.

## For screen readers

tiles-board = Tiles board
pieces-table = Jigsaw table
minimap = Map of the table
match3-board = Match-3 board
place = Row { $row }, column { $column }
selected = Selected
tile-home = { $place }: tile { $tile }, in place
tile-away = { $place }: tile { $tile }
tile-in-block = Part of a block
tiles-swapped = Swapped. In place: { $home } of { $count }
pieces-joined = Snapped. { $percent } done
hint-swap = Swap: { $from }, with { $to }
hint-fire = Fire the special: { $place }
hint-pieces = The two ringed pieces fit together
no-match = No match
tiles-by-ear = The tiles belong in the order of their numbers, row by row. The arrows move, and Space on two tiles swaps them.
match3-by-ear = The arrows move, Shift with an arrow swaps, and H gives a hint.
key-for = { $action }, by { $keys }.
undone = Undone
redone = Redone
move-result = { $points } points. Score: { $score }
kind-diamond = diamond
kind-shield = shield
kind-bow = bow
kind-dagger = dagger
kind-golden-dagger = golden dagger
kind-poison-dagger = poisonous golden dagger
cell-prism = prism
cell-treasure = treasure
cell-stone = stone
cell-hole = hole
cell-empty = empty
cell-poison = poison
cell-crate =
    { $layers ->
        [1] crate
       *[other] crate of { $layers } layers
    }
cell-clears-row = line along its row
cell-clears-column = line along its column
cell-blasts = blast
cell-flies = flyer
cell-chained = chain
cell-veiled = veil
cell-veil-layers = veil of { $layers } layers
cell-urn = { $kind } urn
cell-portal-in = entrance of portal { $name }
cell-portal-out = exit of portal { $name }
cell-fuse = fuse of { move-count }
cell-belt-right = conveyor to the right
cell-belt-down = conveyor downward
cell-belt-left = conveyor to the left
cell-belt-up = conveyor upward
cell-gold-key = gold key
cell-silver-key = silver key
cell-copper-key = copper key
cell-gold-lock = gold lock
cell-silver-lock = silver lock
cell-copper-lock = copper lock

## Settings

settings = Settings
display = Display
language = Language
system-language = Same as the system
interface-size = Interface size, as far as the window allows
animation-speed = Animation speed
reduced-motion = Reduced motion
full-screen = Full screen
sound = Sound
volume = Volume
mute = Mute
play = Play
show-clock = Show clocks
idle-hints = Match-3 hints after a while
keep-swaps = Keep swaps that don't match
table-for-picture = A table to suit each picture
table-named = Table: { $name }
colour-night = Night blue
colour-felt = Green felt
colour-wine = Wine red
colour-walnut = Walnut
colour-slate = Slate
colour-linen = Linen
colour-oak = Oak
colour-billiard = Billiard green
saved-in = Games and settings are saved in { $folder }
kept-copies = { $count ->
    [one] A damaged file of saved games ({ $size }) is kept, with its photos, as its repair lost something.
   *[other] { $count } old or damaged files of saved games ({ $size }) are kept, with their photos, as a repair lost something.
    }
delete-copies-question = { $count ->
    [one] Delete this file ({ $size }) for good? Your games stay as they are.
   *[other] Delete these files ({ $size }) for good? Your games stay as they are.
    }
licences = Licences

## Help

help = How to play
help-tiles = Click two tiles to swap them, or drag one onto another, until the picture is whole. Par is the number of swaps to aim for, and can always be met. With Fuse, tiles that fit stick and move together.
help-pieces = Drag a piece, or click to lift it and click to drop it. Pieces that fit snap together. Drag on the empty table to select several, and drop them on a tray to keep them aside. The wheel zooms, as does a pinch on the screen; two fingers, or a drag with the right button, pan. With rotation on, a right click or a tap turns a piece. An open tray is a small table: pieces can be selected, turned, sorted and joined in it.
help-gifts = The gift button saves the puzzle on show as one file, with a greeting and words for the win. Send it any way you like. It plays in a browser, with nothing to install, and in Piecefall.
help-sharing = Invite, beside the puzzle’s name, lets others on your Wi-Fi join a puzzle of Pieces from their phones. Only then does Piecefall use the network, and it never uses the internet.
help-classic = Swap two neighbours, by two clicks or a swipe, to line up three or more of a kind. Each line scores 10. Stones never move.
help-quest = Meet the goals within the moves. Swap two special tiles for a larger effect. Every built-in level can be won, and undo never changes what falls next.
help-editor = Open it from the map, or with the pencil beside Restart. The bots play your level as you draw, and say how hard it is. Give it away as a file, or as a code in a message.
card-line = Line
about-line = Four in a line make it. When it goes off, it clears its row or its column.
card-blast = Blast
about-blast = An L or a T makes it. When it goes off, it clears all around it.
card-prism = Prism
about-prism = Five in a line make it. Swap it with a tile to clear that whole kind.
card-flyer = Flyer
about-flyer = A square of four makes it. It clears its neighbours, and flies to what the goal needs most.
card-firing = Firing
about-firing = Click or tap a special tile twice, or press Enter twice, to fire it for one move.
card-falling = Falling
about-falling = Solid things block falling. Tiles slide around them, and fill what you dig open.
card-treasure = Treasure
about-treasure = Clear what is under it, to bring it to the bottom. It can be swapped too.
card-cross = Two lines
about-cross = Swapped together, they clear a row and a column.
card-wide-cross = Line and blast
about-wide-cross = Swapped together, they clear three rows and three columns.
card-big-blast = Two blasts
about-big-blast = Swapped together, they clear five cells by five.
card-flock = Two flyers
about-flock = Swapped together, they become three.
card-airlift = Flyer with a load
about-airlift = Swapped with a line or a blast, a flyer takes it along to the goal.
card-conversion = Prism and special
about-conversion = Every tile of that kind becomes such a special, and goes off.
card-everything = Two prisms
about-everything = Swapped together, they hit the whole board.
card-crate = Crate
about-crate = It loses a layer to each match beside it, and to each special that hits it.
card-chain = Chain
about-chain = It holds its tile in place, until that tile is matched or hit.
card-poison = Poison
about-poison = A match beside it clears it. It spreads after a move that clears none.
card-veil = Veil
about-veil = It lifts where a tile is cleared, and shows a picture.
card-thick-veil = Thick veil
about-thick-veil = It has two or three layers. Each tile that is cleared on it lifts one.
card-lock = Key and lock
about-lock = Clear every tile with a key, and the locks of that metal open. Nothing else opens them.
card-fuse = Fuse
about-fuse = It counts down with each move. Clear its tile in time, or the level is lost.
card-conveyor = Conveyor
about-conveyor = After each move it carries its tiles one cell on, and the last back to its start.
card-portal = Portal
about-portal = A tile that falls into it comes out of the portal with the same letter.
card-urn = Urn
about-urn = Only a match of its own kind beside it breaks it. No special harms it.
got-it = Got it
skip-cards = Skip these cards ({ $count })
invitation = Quest has special tiles, and 120 levels to travel through.
try-quest = Try Quest
specials = Special tiles
combos = Combos
on-the-board = On the board
help-saving = Every move is saved as you make it. Your other games wait on the shelf.
key-arrows = Arrows
key-space = Space, Enter
keys-arrows = Move the cursor, or what you hold
keys-everywhere = Keys everywhere
keys-in-jigsaw = Keys in a jigsaw
keys-in-pieces = Only in Pieces
keys-in-match3 = Keys in match-3
keys-in-editor = Keys in the editor
keys-carry-faster = Carry a piece faster
keys-cursor = Move the cursor
keys-choose-tile = Select a tile, or swap with it
keys-swap = Swap with that neighbour
keys-paint-line = Paint a line
keys-confirm = Select, swap, lift or drop
keys-escape = Let go, or close a page
keys-tab = Go to the next control
keys-select = Select a piece, or all
keys-trays = Put pieces in a tray
keys-paste = Play a copied picture, file or level code
keys-paints = Another paint, or the next of its family
keys-erase = Erase the cell

## When something goes wrong

cannot-open = Cannot open { $file }: { $cause }
photo-missing = there is no such file.
photo-not-a-file = it is a folder or a device, not a file.
photo-empty = the file is empty. Try copying it again.
photo-unreadable = it cannot be read: { $detail }.
photo-not-a-picture = it is not a picture of a kind that Piecefall knows. Choose a JPEG, HEIC, AVIF, JPEG XL, PNG, WebP, GIF, BMP, TIFF or camera RAW.
photo-raw = it is a camera RAW file with no usable preview in it. Export it as JPEG, and open that.
photo-video = it is a video, not a photo. Save one of its frames as JPEG, and open that.
photo-other-format = Piecefall does not open { $format } files. Export it as JPEG, and open that.
photo-variant = this { $format } file uses { $variant }, which Piecefall cannot read. Export it as an ordinary JPEG, and open that.
variant-compression = { $name } compression
variant-bits = { $count }-bit samples
variant-colours = an unusual kind of colour
variant-other = a rare option of its format
photo-undecodable = this { $format } file is damaged, cut off or of a rare kind. Copy it again; if another program opens it, export it from there as JPEG.
photo-too-small = at { $width }×{ $height } pixels it is too small. A photo needs at least 16 a side.
photo-too-many-pixels = at { $width }×{ $height } pixels it is too large. The limit is 268 megapixels.
photo-file-too-large = the file is too large. The limit is 1 GiB.
photo-out-of-memory = there is not enough memory for so large a picture. Close other programs, or export it smaller.
photo-cancelled = it was cancelled.
photo-incomplete = { $file } is truncated or damaged, so a part of the picture may be missing.
photo-too-plain = { $file } is too plain for Tiles: its tiles all look alike. Try another photo, or Pieces.
gift-cut-off = only a part of this gift has arrived. Download it again, or ask for it once more.
gift-damaged = this gift is damaged. Ask for it once more.
gift-too-large = this gift is too large. The limits are 32 MiB, 26 megapixels, 65,535 pixels a side and a message of 1,000 characters.
gift-newer = this gift was made with a newer Piecefall. Update the game to open it.
gift-too-plain = the picture is too plain for so many tiles: they all look alike. Try another number, or Pieces.
game-unreadable = The saved game “{ $title }” cannot be read. Your other games are not affected. If it is a jigsaw, opening its photo again may mend it.
game-gone = That game is no longer there.
job-crashed = Something went wrong inside Piecefall, and the last thing that you asked for was not done. Your games are not affected.
game-unavailable = That game cannot be read just now. It is left as it is.
store-not-saving = Progress is not being saved, because { $cause }. Play on: it is saved as soon as it can be.
store-photo-waits = There is no room on the disk for a new puzzle's photo, so that puzzle is not saved yet. Everything else is.
store-make-room = Deleting a puzzle from the shelf makes room.
store-upgrade-waits = Your saved games must be copied and upgraded. That has to wait, because { $cause }. They are untouched, and new progress is saved once it is done.
store-rescue-waits = The saved games are damaged. Rescuing them has to wait, because { $cause }. The file is untouched, and new progress is saved once they are rescued.
store-newer = The games in { $folder } were saved by a newer Piecefall, and are left untouched. Progress is not being saved until you update.
cause-disk-full = the disk is full
cause-unwritable = { $folder } cannot be written to
cause-locked = another program is using the saved games in { $folder }
cause-damaged = the file in { $folder } keeps getting damaged
cause-crashed = something went wrong inside Piecefall
cause-other = { $folder } cannot be used ({ $detail })
store-rescuing = The saved games are damaged. Rescuing what can be read…
rescued = The saved games were damaged.
rescued-everything = The saved games were damaged, and have been repaired. Nothing was lost.
rescued-nothing = No game or result could be read.
rescued-whole = Games kept whole: { $count }.
rescued-shortened = Kept without their last moves: { $count }.
rescued-without-photo = Waiting for their photo to be opened again: { $count }.
rescued-lost = Known to be lost: { $count }.
rescued-results = Results kept: { $count }.
rescued-lost-notes = Settings and other small entries lost: { $count }.
damaged-file-kept = The damaged file is kept as { $file }. You can delete it in Settings.
earlier-rescue-lost = An earlier repair of the saved games could not keep everything.
cannot-delete-copy = The damaged file could not be deleted: { $detail }.
no-display = cannot open a window, because no display was found
no-opengl = cannot open a window, because OpenGL 2.0 or newer is not available
no-window = cannot open a window: { $detail }

## Level files

level-file-missing = there is no such file or built-in level
level-file-too-large = the file is over the limit of 1 MiB
level-file-not-text = the file is not UTF-8 text; save it as UTF-8
level-file-unreadable = it cannot be read: { $detail }
code-cut-off = This level code is cut off. Copy all of it, up to its last 0.
code-damaged = This level code is damaged or incomplete. Copy it again, or ask for it once more.
code-too-large = A level code holds 4,000 characters, and this one is too large. The level must go as a file.
code-newer = This level code was made with a newer Piecefall. Update the game to open it.
flaw-at-line = line { $line }: { $cause }
flaw-at-cell = { $cause } (cell { $x },{ $y })
flaw-unknown-key = unknown field `{ $key }`, expected one of { $known }
flaw-missing-key = missing field { $key }
flaw-wrong-value = { $detail }
flaw-not-toml = { $detail }
flaw-newer-format = format { $format } needs a newer Piecefall; this one reads formats 1 and 2
flaw-bad-format = `format` must be 1 or 2
flaw-unknown-rules = unknown rules { $rules }; use "classic" or "quest"
flaw-needs-quest = unknown key `{ $key }` in a Classic level; it needs rules = "quest"
flaw-needs-key = `{ $key }` needs `{ $other }`
flaw-conflicting-key = a level cannot have both `{ $key }` and `{ $other }`
flaw-out-of-range = `{ $key }` must be from { $least } to { $most }
flaw-too-long = `{ $key }` is too long; it holds at most { $limit }
flaw-space-in-row = unknown symbol { $symbol } in `{ $key }`; a row holds no spaces
flaw-unequal-rows = rows of unequal length: this one has { $length } cells, and the first has { $expected }
flaw-too-large = `{ $key }` is too large; a board is from 3x3 to 16x16
flaw-too-small = `{ $key }` is too small; a board is from 3x3 to 16x16
flaw-not-board-size = `{ $key }` must be the same size as `board`
flaw-unknown-symbol = unknown symbol { $symbol } in `{ $key }`
flaw-run = fixed tiles already form a run
flaw-treasure-at-exit = this treasure is at the bottom already
flaw-mark-without-tile = a mark needs an ordinary tile under it
flaw-needs-format-2 = { $name } is unknown in format 1; it needs format = 2
flaw-not-at-rest = a tile would fall or slide into this empty cell at once; close it off from above
flaw-endless-fall = the portals would let a tile fall for ever
flaw-urn-kind = the kind of this urn is not among the level’s kinds
flaw-lone-portal = a portal needs one entrance and one exit with its letter, both on the floor
flaw-conveyors-meet = two conveyors lead into this cell
flaw-no-key = this lock has no key of its metal
flaw-no-move = no move can be dealt on this board
flaw-veil-without-goal = `veil` needs the goal `picture = true`
flaw-goal-without-moves = a level with a goal needs `moves`
flaw-empty-goal = the goal asks for nothing
flaw-nothing-for-goal = the board has no { $key } for this goal
flaw-cannot-collect = cannot collect { $symbol }; the kinds are 1 to { $kinds }
flaw-stars-decrease = `stars` must not decrease
flaw-stars-out-of-reach = three stars need { $needed } moves left, but a win leaves at most { $most }
flaw-refill-count = `refill` has { $given } strings, but the board has { $columns } columns
flaw-refill-symbol = unknown symbol { $symbol } in `refill`; use 1 to 6
flaw-bad-move = bad move { $swap }: { $why }
flaw-refused-move = the solution's move { $swap } is refused: { $why }
flaw-solution-does-not-win = the solution does not win
move-malformed = a move is written x,y-x,y, or x,y to fire a special
move-off-board = it lies outside the board
move-after-end = the game is over
move-not-neighbours = the two cells do not share a side
move-immovable = one of the two cells holds a stone or something else that cannot move
move-no-run = it makes no run
move-first-edition = only a level of format 2 lets a special be fired
move-nothing-to-fire = there is no free special to fire there

## The level editor

level-editor = Level editor
own-levels = My levels
no-own-levels = The levels that you draw, open or paste are kept here.
new-level = New level
open-level = Open a file
level-files = Level files
paste-level-instead = This system has no file dialog. Copy the level file in your file manager, and press { $keys } here.
paste-code = Paste a code
play-level = Play
edit-level = Edit the level
edit-a-copy = Edit a copy
choose-level = Choose a level to copy
untitled = Untitled
draft = Draft
level-by = By { $author }
level-from-code = From a code
delete-level-question = Delete this level for good?
forget-level-question = Delete it here? Its file stays.
try-level = Try
try-and-back = Try your level, and go back to drawing
about-try = Trying your level
back-to-drawing = Back to drawing
save-level = Save file
copy-code = Copy code
code-copied = The level’s code is copied. Paste it into a message; in Piecefall, { $keys } opens it.
copy-result = Copy the result
result-copied = Your result is copied.
daily-result = Piecefall { $day } { $stars } { $moves }, { $score } points
level-reread = { $file } has changed, and was read again.
level-copied = Another window has changed this level too, so you go on with a copy. Both are in My levels.
drawing-board = Drawing board
how-to-draw = Click or drag to paint. Paint a cell again to clear it.
how-to-draw-by-keys = Space paints and Delete erases. Page Up, Page Down and N choose the paint.
tool-brush = Brush
tool-fill = Fill
tool-rectangle = Rectangle
how-to-fill = Choose a cell to paint it, and all like it that it touches.
how-to-span = Drag from one corner to the other.
how-to-span-by-keys = Press Space in one corner, and again in the other.
keys-tools = Brush, fill or rectangle
show-deal = Show the deal
another-deal = Another deal
scene = Scene
duplicate = Duplicate
copy-of = { $title } (copy)
new-draft = New level
about-stubborn-cells = The ringed cells most often stand in the way of a win.
about-deadly-cells = Most lost games are lost to a ringed fuse. Give it more moves, or a better place.
cannot-be-played = It cannot be played yet: { $cause }.
mirror-across = Mirror left and right
mirror-down = Mirror top and bottom
palette = Palette
board-width = Width
board-height = Height
kinds = Kinds
fewer = Fewer
more = More
goals = Goals
two-stars = 2 stars
three-stars = 3 stars
add-goal = Add the goal
drop-goal = Drop the goal
level-title = Title
level-author = Author
level-tip = Tip under the board
eraser = Eraser
about-eraser = It leaves a random tile. A right click does the same.
paints-drawn = Random tile
about-drawn = Each deal draws its kind anew.
paint-any-tile = any kind
paint-first-three = diamond, shield or bow
paint-last-three = one of the daggers
paints-fixed = Fixed tile
about-fixed = It starts here in every deal.
paints-hole = Hole
about-hole = It shapes the board. Tiles fall across it.
paints-stone = Stone
about-stone = Nothing moves it or breaks it.
paints-gap = Empty cell
about-gap = It fills once the way to it is dug open, so close it off from above.
about-specials = The tile starts as a line, a blast or a flyer.
trivial-level = Trivial
easy-level = Easy
normal-level = Normal
brutal-level = Brutal
verdict-pending = …
verdict-flawed = Not playable
verdict-no-goal = Endless
verdict-unwon = No win found
verdict-too-long = Too long to judge
make-it-shorter = Try fewer moves, or more kinds.
given-unproven = No win is known for this level, so it goes without a winning line.
bots-are-playing = The bots are playing it.
mend-the-board = The board shows why.
add-a-goal = With no goal, nothing wins it.
win-it-yourself = Add moves, or win it yourself.
can-be-won = It is proven that it can be won.
bot-random = Random bot
bot-greedy = Greedy bot
bot-best = Best bot
bot-wins = { $bot } wins { $share }. Games played: { $games }
tune-for = Set moves and stars for
tuning = Finding the moves…
cannot-tune = Moves alone cannot do that: however many it has, the greedy bot wins at most { $percent }% of its games. Nothing was changed. Look at the ringed cells and the goals.
tuning-fell-short = No number of moves makes it that. This is the nearest; change the goals or the board to get closer.
tuned-short = That makes a very short level. More goals, layers or kinds would make it longer.

## Duel

duel = Duel
guardians = Guardians
bots = Bots
two-people = Two people
about-guardian = The guardian of chapter { $number }
free-duel = A duel against a bot
duel-for-two = A duel at one screen
help-duel = Take turns on one board against a guardian, a bot or the person beside you. Weapons wound, shields give armour, and diamonds charge your power. The question mark beside Restart shows all its rules.
open-lobby = Set up a duel
begin-duel = Begin a duel
back-to-duel = Back to the duel
use-power = Use your power in a duel
swap-sides = Same deal, sides swapped
rematch = Rematch
watch-duel = Watch again
duel-again = The duel once more
move-of-duel = Move { $number } of { $count }
next-opponent = Next opponent
meet-guardian = Meet the guardian
walk-past = Walk past
guardian-on-map = Guardian: { $name }
about-handicap = Give the stronger player less health, and the duel is even.
fighter-name = Name
health = Health
less-health = Less health
more-health = More health
health-against = { $health } health and { $armour } armour, against your { $yours } health
power = Power
your-power = Your power
you = You
fox = Fox
hare = Hare
squire = The Squire
knight = The Knight
champion = The Champion
about-squire = Takes any move at all. A gentle start.
about-knight = Takes the best move in sight, and never asks what that leaves you.
about-champion = Thinks about your reply, and leaves you as little as possible.
your-turn = Your turn
turn-of = { $name } to move
move-again = Another move!
you-win = You win!
wins-duel = { $name } wins!
won-on-health = No move was left, so health has decided.
duel-record = Your record: { $wins } won, { $losses } lost
no-duel-yet = You have not met yet.
opponent = Opponent
duels-won = Won
duels-won-unaided = Won without help
duels-lost = Lost
fighter-state = { $name }: health { $health }, armour { $armour }, poison { $poison }
duel-tip = Select a tile, or drag it and hold, to see what its move is certain to do.
at-least = For certain: { $effects }
tile-has-no-move = This tile has no move.
how-to-fire = Double-click it to fire it.
way-left = Left
way-right = Right
way-up = Up
way-down = Down
way-fire = Fire
does-wounds =
    { $count ->
        [one] 1 wound
       *[other] { $count } wounds
    }
does-pierce = { $count } through armour
does-poison = { $count } poison
breaks-armour = breaks { $count } armour
gains-health = +{ $count } health
gains-armour = +{ $count } armour
gains-charge = +{ $count } charge
gives-charge = { $count } charge for the guardian
backfires = { $count } back through a portal
earns-move = another move
wins-at-once = wins the duel
does-nothing = no effect
poison-works = { $name }: −{ $count } from poison
fuse-blows = A fuse has burnt down!
trick = trick
key-taken-back = { $name } takes her key back, and the lock opens.
trick-in =
    { $count ->
        [one] Trick next turn
       *[other] Trick in { $count } turns
    }
trick-always = Mind the portals
duel-rules = The rules of the duel
rule-aim = Take turns on one board. Whoever runs out of health loses. Each tile that you clear counts:
rule-dagger = wounds for { $count }.
rule-poison = { $count } poison. After each of its victim’s turns, half of the poison wounds.
rule-bow = wounds for { $count }, straight through armour.
rule-shield = { $count } armour, up to { $most }. Armour takes all wounds but a bow’s.
rule-diamond = charges your power. Using that takes no move.
rule-line = Four in a row make a line.
rule-blast = An L or a T makes a blast.
rule-prism = Five in a row make a prism.
rule-flyer = A square makes a flyer.
rule-extra-move = A move that makes a line, a blast or a prism earns another move, at most { $count } times in a row. Double-click a special tile to fire it. One that you leave is your opponent’s to fire.
rule-ends = After { $moves } moves, more health wins. The second to move starts with { $armour } armour, and wins a tie.
rule-fair = No bot can see what falls next. After a duel, you can let it start on your deal.

## The powers of a duel

power-in-full = { $name }: { $about } It takes { $count } diamonds.
power-is-kept = Beat { $name } to win it.
power-to-win = The prize is the power { $name }: { $about }
power-was-won = You have won the power { $name }: { $about }
new-power = New power: { $name }
power-is-ready = { $name } is ready: { $about } Press it, or U.
power-not-ready = Your power is not ready.
power-use = Use it
power-in-effect = At work
hint-power = This is a good moment for { $name }.
power-bolt = Bolt
about-bolt = Wounds for { $count }.
power-mend = Mend
about-mend = Heals { $count }, and cures all poison.
power-harvest = Harvest
about-harvest = Throws every blue dagger, and the cascade counts too.
power-pickaxe = Pickaxe
about-pickaxe = Breaks all armour, and wounds for { $count }.
power-venom = Venom
about-venom = Adds { $count } poison.
power-windup = Wind-up
about-windup = Gives one more move in this turn.
power-firework = Firework
about-firework = The weapons of the next move count double.
power-eclipse = Eclipse
about-eclipse = Wards off all harm until the next turn.

## The guardians, their tricks and their lines

quoted = “{ $words }”
guardian-orchard = Old Tatters
trick-orchard = Each of his crates gives him { $count } armour a turn. Break one by a match beside it.
greeting-orchard = Forty summers on this pole, and not one apple lost. You look like a very large crow.
taunt-orchard = Into the crates with them!
groan-orchard = Mind the stitches! That is my good straw.
triumph-orchard = Shoo! And tell the other crows.
defeat-orchard = No crow ever fought like that. Take the harvest, and stand me up again.
guardian-mine = Gert Deepdelve
trick-mine = While her lock stands, your diamonds charge her power. Clear its key, or wait three turns.
greeting-mine = I cannot see you, but I can hear diamonds in your pockets. Down here they are all mine.
taunt-mine = Click. Now where did I put that key?
groan-mine = Steady, or you will have the roof down!
triumph-mine = Up the ladder you go. Leave the shiny ones.
defeat-mine = You dig deeper than I do. Have my pickaxe; I still have my claws.
guardian-winter = Mother Murk
trick-winter = Each purple patch spreads, and wounds you for { $count } a turn. Clear one by a match beside it.
greeting-winter = Nobody ever asks the toad to the feast. So I have seasoned the well.
taunt-winter = One more spoonful, dearie.
groan-winter = Ooh, that has curdled me.
triumph-winter = You look a little green. It suits you.
defeat-winter = A seat at the table? For me? Then take my recipe, and do not put it in the soup.
guardian-workshop = Sir Cogsby
trick-workshop = Every third turn, he takes the tiles on his conveyor for himself.
greeting-workshop = Halt! Tick. Nothing leaves this workshop unwrapped. Tock. That includes you.
taunt-workshop = Delivery, right on time.
groan-workshop = I appear to have… dropped… a spring.
triumph-workshop = Returned to sender. Tick.
defeat-workshop = I am… running… down. Take my key. Give it… a turn… sometimes.
guardian-festival = Ember
trick-festival = A fuse that burns down wounds you for { $count }, and its cascade is hers. Clear its tile in time.
greeting-festival = It was only a small sneeze! But now that they are lit, shall we see what they do?
taunt-festival = Ah… ah… achoo!
groan-festival = Hey! I am the one who makes the bangs.
triumph-festival = Ooh, you went off beautifully. Again!
defeat-festival = All right, I will use a handkerchief. You can have my best rocket.
guardian-observatory = Professor Noctua
trick-observatory = Every weapon that is cleared on a portal, outlined in red, hits you, whoever clears it.
greeting-observatory = I have watched you since the orchard. Your final examination begins now, and I do think ahead.
taunt-observatory = What goes in must come out.
groan-observatory = Curious. This is in none of my tables.
triumph-observatory = As calculated. You may sit it again.
defeat-observatory = Full marks. The sky is yours, and here is how to put out the sun.
