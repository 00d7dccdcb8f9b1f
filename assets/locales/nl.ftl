# Dutch: a model-made translation of en.ftl.

# A built-in level's English title and tip are in its file. Other languages add them here as
# level-NAME and tip-NAME.

## Start screen and panel

tagline = Je foto als puzzel, en eerlijk drie op een rij.
start-game = Spel starten
continue = Doorgaan
display-fps = FPS tonen
tab-jigsaw = Puzzel
tab-match3 = 3 op rij
fold-panel = Paneel in- of uitklappen
quit = Afsluiten
unsaved-moves = Sommige zetten zijn niet opgeslagen
unsaved-moves-lost = Je laatste zetten konden niet worden opgeslagen in { $folder }. Als je nu afsluit, gaan ze verloren. Zolang het spel open blijft, probeert het ze op te slaan.
keep-playing = Verder spelen
quit-anyway = Toch afsluiten
close = Sluiten
dismiss = Verbergen
cancel = Annuleren
undo = Zet terug
redo = Zet vooruit
hint = Hint
pause = Pauze
paused = Gepauzeerd
resume = Verder
restart = Opnieuw
restart-can-be-undone = Begint opnieuw. Met ‘Zet terug’ krijg je dit spel weer.
restarted = Opnieuw begonnen. Met ‘Zet terug’ krijg je het vorige spel.
play-again = Nog een keer
time = Tijd
moves = Zetten
score = Score
getting-ready = Even geduld…

## Jigsaw

open-photo = Foto openen
photos = Foto’s en cadeaus
all-files = Alle bestanden
dialog-is-open = Er staat al een bestandsvenster open, misschien achter dit venster.
drop-photo = Laat een foto of cadeau los om te spelen
opening = { $file } openen…
cutting = Knippen…
style-tiles = Tegels
style-pieces = Stukjes
grid-size = Rastergrootte
usual-sizes = Gangbare aantallen stukjes
puzzle-options = Opties
about-daily-options = De stijl, grootte en opties die je hier kiest, gelden voor elke dagpuzzel.
rotation = Draaien
frame = Een lijst om in te leggen
fuse = Vastkleven
about-fusing = Tegels die goed naast elkaar liggen, kleven vast en verschuiven als één blok.
cut-classic = Klassiek
cut-plain = Recht
cut-hex = Zeshoeken
cut-cairo = Vijfhoeken
cut-irregular = Grillig
cut-whimsy = Met figuurtjes
tile-count =
    { $count } { $count ->
        [one] tegel
       *[other] tegels
    }
piece-count =
    { $count } { $count ->
        [one] stukje
       *[other] stukjes
    }
with-rotation = { $size }, met draaien
with-guests = Samen: { $size }
without-frame = { $size }, zonder lijst
with-fuse = { $size }, vastklevend
par = Par
progress = Voortgang
preview = Voorbeeld
pull-picture-out = Het voorbeeld losmaken
put-picture-back = Terugzetten in het paneel
zoom-in = Inzoomen
zoom-out = Uitzoomen
fit-all = Alles in beeld
fit-frame = Kader in beeld
close-and-back = Dichtbij en terug
solved = Opgelost!
picture-is-whole = De puzzel is af.
solved-in-par = Geen zet te veel.
under-par = { $count } onder par!
solved-with-hint = Met een beetje hulp.
best-time-yet = Je beste tijd tot nu toe.
next-picture = Volgend plaatje
picture-harbour = Havenstadje
picture-window = Roosvenster
picture-balloons = Ballonnen
picture-reef = Koraalrif
picture-cranes = Dans van de kraanvogels
picture-poppies = Klaprozen en lavendel
picture-roosters = Papieren hanen
picture-town = Pixelstadje
picture-mosaic = Romeinse tuin
picture-canal = Delftse gracht
picture-quilt = Bosquilt
picture-islands = Oude zeekaart
picture-orchard = De boomgaard
picture-mine = De mijn
picture-winter = Het winterdorp
picture-workshop = De werkplaats
picture-festival = Het lampionnenfeest
picture-observatory = De sterrenwacht
picture-orchard-map = Kaart van de boomgaard
picture-mine-map = Kaart van de mijn
picture-winter-map = Kaart van het winterdorp
picture-workshop-map = Kaart van de werkplaats
picture-festival-map = Kaart van het lampionnenfeest
picture-observatory-map = Kaart van de sterrenwacht
picture-pasted = Een geplakte afbeelding
picture-detail = Van onder de sluier
picture-gift = Een cadeau
picture-deleted = Een verwijderde afbeelding
offer-unfinished = Op de plank ligt nog een onafgemaakte puzzel van dit plaatje.
offer-crop = Dit is een panorama. Een deel ervan geeft misschien een leukere puzzel.
mystery = Mysterie
about-mystery = De afbeelding blijft verborgen tot de puzzel af is.
a-mystery = Een mysterie
rename = Naam wijzigen
puzzle-name = Naam van de puzzel
cut-lines = Snijlijnen
watch-again = Herhaling
save-image = Opslaan
image-name = { $title } legpuzzel
saved-as = Opgeslagen als { $file }
saving = Bezig met opslaan…
saving-file = { $file } wordt opgeslagen…
quits-after-saving = Piecefall sluit zodra je bestand is opgeslagen.
cannot-save = Kan { $file } niet opslaan: { $cause }
still-saving = Het vorige bestand wordt nog opgeslagen. Het venster ervan staat misschien achter dit venster.
image-too-long = een afbeelding kan hoogstens 65.535 pixels per zijde hebben
nothing-to-paste = Er is geen afbeelding, bestand of levelcode om te plakken. Kopieer er eerst een.
cannot-copy = Er is niets gekopieerd, want het klembord is niet bereikbaar. Probeer het opnieuw.

## The table

sort-by-colour = Op kleur sorteren
sort-by-shape = Op vorm sorteren
edges-only = Alleen randstukjes tonen
tidy = Opruimen
gather = Selectie hierheen halen
border-closed = De rand is dicht.
spoken-group = Een groep van { $count }
spoken-figure = Een figuurtje
spoken-edge-piece = Een randstukje
spoken-inner-piece = Een binnenstukje
spoken-place = { $across } naar rechts en { $down } omlaag vanaf de hoek van het kader
spoken-place-frameless = { $across } naar rechts en { $down } omlaag
pieces-left = Over
parts = Delen
ghost = Vaag voorbeeld in de lijst
rotate = Stukje draaien
rotate-back = Linksom draaien
new-tray = Nieuw bakje
visit-tray = Naar het bakje, en terug naar de tafel
tray-name = Bakje { $number }
tray-name-field = Naam van het bakje
tray-is-empty = Sleep stukjes hierheen, of kies er een paar en klik op de knop van het bakje.
tray-piece = Stukje { $number } in het bakje
empty-tray = Op tafel leegmaken
remove-tray = Bakje weghalen
tray-height = Hoogte van het bakje
tray-scroll = Door het bakje schuiven
of-the-tray = { $action } in het bakje

## Gallery, crop and shelf

gallery = Galerij
today = Vandaag
on-this-day = Op deze dag
no-date = Zonder datum
by-date = Op datum
by-folder = Op map
search-photos = Zoek op naam, map of datum
no-photo-found = Geen foto in je albums past bij die woorden.
show-all = Toon alle { $count }
all-pictures = Alle plaatjes
other-folders = Andere mappen
browse-folders = Door mappen bladeren
built-in-pictures = Ingebouwd
recent-photos = Recent
forget-photo = { $file } uit de lijst met recente foto's halen
choose-folder = Map kiezen
parent-folder = Omhoog
folder-has-no-photos = Er staan geen foto's in deze map.
folder-is-in-cloud = De foto’s in deze map staan alleen in de cloud.
crop = Bijsnijden en draaien
crop-help = Sleep de randen of het midden. Met de pijltjes verschuif je het kader, met Shift erbij maak je het groter of kleiner.
turn = Draaien
whole-photo = Hele foto
cut-it = Puzzel maken
albums = Albums
add-own-photos = Eigen foto’s toevoegen
about-albums = Voeg mappen met je eigen foto’s toe, en elke dag wordt er één een legpuzzel. Ze worden alleen gelezen en verlaten deze computer alleen als je er een weggeeft of deelt.
add-pictures = Voeg de map Afbeeldingen toe
add-wallpapers = Voeg de achtergronden toe
add-album = Map toevoegen
make-album = Aan albums toevoegen
remove-album = Haal { $album } van de lijst
remove = Weghalen
photo-count =
    { $count ->
        [one] Eén foto
       *[other] { $count } foto’s
    }
looking-for-photos = Foto’s zoeken in { $album }: { $count } tot nu toe…
album-is-away = { $album } is niet te lezen. Is de schijf aangesloten?
album-is-empty = Er staan geen foto’s in { $album }.
album-is-in-cloud = De foto’s in { $album } staan alleen in de cloud ({ $count }). Laat je cloud-app ze op deze computer bewaren om ermee te spelen.
some-are-in-cloud = Foto’s in { $album } die alleen in de cloud staan, doen niet mee ({ $count }).
surprise-me = Verras me
not-this-one = Deze niet
bring-back = Overgeslagen terughalen ({ $count })
choosing = Afbeelding kiezen…
from-your-albums = Uit je albums
todays-jigsaw = Puzzel van vandaag
todays-level = Level van vandaag
jigsaw-of-day = De puzzel van { $date }
taken-on-this-day = Op deze dag in { $year }
taken-on = Gemaakt op { $date }
streak = { $count } dagen op rij
days-done = { $done } van { $count } gedaan
mark-solved = Opgelost
mark-skipped = Overgeslagen
jigsaw-solved = De puzzel is opgelost
jigsaw-under-way = De puzzel van die dag is begonnen
make-gift = Cadeau geven
about-gift = Eén bestand dat in elke browser speelt, zonder internet. Het bevat dit beeld zoals het is bijgesneden en gesneden, en jouw woorden: geen plaats, datum, camera of bestandsnaam.
gift-title = Titel
gift-message = Begroeting
gift-reveal = Woorden die aan het slot verschijnen
preview-gift = Bekijk in de browser
show-in-folder = Toon in map
how-to-send = Stuur het als bestand mee met een mail of een chat. De ontvanger opent het in een browser en speelt. Een iPhone of iPad toont alleen de kaart en het beeld.
how-to-send-file = Stuur het als bestand mee met een mail of chat. De ontvanger opent het in Piecefall.
cannot-preview = Het voorbeeld kan niet worden getoond: { $cause }
cannot-show-folder = De map kan niet worden getoond: { $cause }
save-gift = Cadeau opslaan
too-many-for-browser = Een browser speelt tot 2000 stukjes. Dit cadeau heeft er meer, dus de ontvanger heeft Piecefall nodig.
greeting = Voor jou
to-the-puzzle = Naar de puzzel
web-table = Puzzeltafel. De pijltjes bewegen, de spatie pakt op en legt neer.
web-enlarge = Het beeld vergroten of verkleinen
web-fit = Alles of het kader in beeld
web-cut-off = Er is maar een deel van dit cadeau aangekomen. Download het opnieuw, of vraag er nog eens om.
web-damaged = Dit cadeau is niet te spelen. Het is beschadigd, of deze browser is er te oud voor.
web-how-to-play = Dit is een legpuzzel. Open dit bestand in een browser, op een computer of een Android-telefoon, om te spelen.
web-too-large = Deze puzzel heeft te veel stukjes voor een browser. Open dit bestand in het spel Piecefall om te spelen.
web-uncover = Onthul het beeld
web-cannot-keep = Deze browser kan je voortgang niet bewaren. Als je de pagina sluit of herlaadt, begint de puzzel opnieuw.
web-solved-in = Opgelost in { $time }
a-guest = Gast
the-host = Gastheer
guests = Gasten
solved-together = Jullie hebben het samen opgelost!
pieces-joined-by = Verbindingen
web-join-title = Een puzzel voor iedereen
web-join-words = Je bent uitgenodigd aan tafel.
web-your-name = Je naam
web-not-encrypted = Je naam en je zetten blijven binnen dit netwerk, en zijn daar niet versleuteld.
web-needs-scripts = Open deze link in een browser die scripts uitvoert om te spelen.
web-joining = De puzzel wordt opgehaald…
web-waiting = De gastheer kiest een puzzel. Blijf hier, dan verschijnt die vanzelf.
web-reconnecting = De tafel is niet bereikbaar. Nieuwe poging… Controleer je wifi, en of de gastheer nog deelt.
web-moves-lost = Je bent terug. Je laatste zetten zijn misschien niet aangekomen.
web-dealt-again = De gastheer heeft een nieuwe puzzel op tafel gelegd.
web-full = Alle plaatsen aan deze tafel zijn bezet.
web-removed = De gastheer heeft je van de tafel verwijderd.
web-replaced = Je plaats is open in een ander tabblad of een andere browser.
web-play-here = Hier spelen
web-stopped = De gastheer deelt de tafel niet meer. Bedankt voor het spelen!
web-no-entry = Deze link leidt niet meer naar een tafel. Vraag de gastheer om de nieuwe code.
web-taken = Iemand anders had dat stukje eerder.
web-trays = In de bakjes kijken
web-how-to-turn = De stukjes liggen gedraaid. Tik of klik op een stukje om het te draaien.
invite = Uitnodigen
about-invite = Laat anderen met hun telefoon meedoen aan deze puzzel.
shared-table = Eén tafel voor iedereen
title-while-shared = Gedeeld: { $title }
how-to-join = Scan de code met een telefoon op dezelfde wifi. Een app of account is niet nodig.
about-sharing = Wie de code heeft, kan dit beeld zien en meespelen. Er gaat niets naar internet, maar binnen je netwerk is het verkeer niet versleuteld.
qr-code = De link als QR-code
copy-link = Kopieer de link
link-copied = De link is gekopieerd.
network = Netwerk
nobody-yet = Er doet nog niemand mee.
why-nobody = Opent de pagina niet? Misschien gebruikt de telefoon mobiele data of een andere wifi. Een gastnetwerk houdt apparaten vaak gescheiden. Of de firewall van deze computer zit in de weg: sta Piecefall toe, of poort { $port }.
guest-is-away = { $name } (weg)
about-removing = De code verandert, en de oude laat niemand meer binnen. De andere gasten blijven.
remove-guest = Verwijderen
stop-sharing = Stop met delen
code-and-guests = Code en gasten
share-this-puzzle = Deel deze puzzel
shared-with-nobody = Gedeeld. Nog geen gasten
shared-with = Gedeeld met { $names }
shared-with-many =
    { $count ->
        [one] Gedeeld met 1 gast
       *[other] Gedeeld met { $count } gasten
    }
guests-are-waiting = Wachtende gasten: { $count }
share-not-yet = Gasten zien deze puzzel pas als je hem deelt.
share-not-tiles = Anderen kunnen meedoen aan een puzzel van losse stukjes, waar werk is voor elke hand. Deze bestaat uit tegels. Ben je al begonnen, dan blijft hij in de kast.
switch-to-pieces = Wissel naar stukjes
share-too-many = Een browser speelt tot 2000 stukjes, en deze puzzel heeft er meer. Ben je al begonnen, dan blijft hij in de kast.
cut-into-fewer = Snij hem in ongeveer 1000
share-solved = Deze puzzel is af, dus voor gasten is er niets meer te doen.
share-try-again = Probeer opnieuw
share-no-network = Deze computer zit niet in een lokaal netwerk. Verbind hem met de wifi die je gasten gebruiken.
share-not-local = De tafel wordt niet gedeeld op { $address }, want dat is geen lokaal adres.
share-not-ours = Deze computer heeft het adres { $address } niet.
share-port-in-use = Een ander programma gebruikt poort { $port }. Kies een andere, of 0 voor een vrije poort.
share-failed = De tafel kan niet worden gedeeld: { $cause }
guests-are-playing = Je gasten spelen nog
about-changing-puzzle = Als je opnieuw begint of van puzzel wisselt, gaat deze met ieders zetten in de kast. Je gasten zien een ander beeld pas als je het deelt.
change-puzzle = Wissel van puzzel
shelf = Kast
shelf-is-empty = Elk spel waarin je een zet doet wacht hier op je, net als een puzzel die je bijsnijdt of een naam geeft.
search = Zoeken
nothing-found = Niets op de plank bevat die woorden.
order = Volgorde
order-last-played = Laatst gespeeld eerst
order-name = Op naam
order-progress = Verst gevorderd eerst
order-size = Grootste eerst
in-progress = Mee bezig
finished = Klaar
delete = Wissen
delete-question = Dit spel voorgoed wissen?
keep = Bewaren

## Records

records = Records
no-records = Nog geen records. Speel eerst een spel uit.
total-puzzles = Puzzels gelegd
total-pieces = Stukjes en tegels
total-time = Puzzeltijd
total-stars = Sterren
total-streak = Dagen op rij
high-scores = Topscores in 3 op rij
feats = Beste prestaties in 3 op rij
feat = Prestatie
feat-value = Record
feat-place = Waar
feat-cascade = Langste cascade, in golven
feat-move = Beste zet, in punten
feat-streak = Meeste snelle zetten op rij
feat-stage = Verste etappe
picture = Plaatje
best-time = Beste tijd
fewest-moves = Minste zetten
way-of-playing = Spel
day = Datum
help-taken = Hulp gebruikt
mark-hint = hint
mark-undo = zet terug
mark-kept-swaps = vrij wisselen
mark-taken-over = overgenomen

## Match-3

classic = Klassiek
quest = Avontuur
levels = Levels
level = Level
best-score-and-bonus = Beste score en bonus
daily = Dagelijks
mode-endless = Eindeloos
mode-thirty-moves = 30 zetten
mode-two-minutes = 2 minuten
mode-quest-endless = Eindeloos avontuur
mode-quest-two-minutes = Avontuur van twee minuten
earlier-mode = { $mode }, oude regels
about-endless = Klassiek, zo lang als je wilt
about-thirty-moves = Scoor zo hoog mogelijk in 30 zetten
about-two-minutes = De klok start bij je eerste zet
about-rush = Wees snel en win tijd
tip-for-rush = De klok start bij je eerste zet. Elke vier snelle zetten verhogen de vermenigvuldiger, en elke speciale tegel die je maakt levert tijd op.
tip-for-stages = Scoor om de balk te vullen en de volgende etappe te halen. Gaat een etappe mis, dan begint ze opnieuw en houd je je score.
stage = Etappe { $number }
stage-begins-again = Die etappe ging mis en begint opnieuw. Je houdt je score.
points-to-go = Nog { $points }
quick-moves = Snelle zetten: { $count }
seconds-won = +{ $count } s
points-times = Punten ×{ $factor }
closing-blast = Slotknal!
about-quest-endless = Etappe na etappe, door elk hoofdstuk
about-earlier-endless = Speciale tegels, zonder doel
about-level = Level { $number } van { $count }
about-daily = Het level van de dag
about-own-level = Uit Mijn levels
dealing = Schudden…
moves-left = Zetten over
time-left = Tijd over
best-score = Record: { $score }
best = Beste score
score-with-bonus = { $total } (bonus { $bonus })
best-score-yet = Je beste score tot nu toe.
reshuffled = Er was geen zet meer mogelijk, dus de tegels zijn geschud. Dat kost je niets.
in-moves =
    { $count ->
        [one] In één zet
       *[other] In { $count } zetten
    }
cheer-1 = Mooi!
cheer-2 = Prachtig!
cheer-3 = Schitterend!
cheer-4 = Niet te stoppen!
five-moves-left = Nog vijf zetten
last-move = Laatste zet
ten-seconds-left = Tien seconden
cannot-fire-here = Afvuren kan hier niet: maak er een rij mee, of wissel met een andere speciale tegel.
copy-in-format-2 = Dit level is voor oudere regels gemaakt. Je bewerkt een kopie in formaat 2, met vliegers, afvuren en obstakels die het vallen tegenhouden. Het origineel blijft zoals het is.
copy-of-first-stage = Je bewerkt een kopie van het eerste bord, zonder etappes of klok. Het origineel blijft zoals het is.
time-is-up = De tijd is om!
last-move-made = Dat was de laatste!
no-move-left = Geen zet mogelijk
out-of-moves = Je zetten zijn op
fuse-ran-out = Een lont is opgebrand
fuse-is-short = Een lont is bijna op. Speel zijn tegel weg!
final-score = { $score } punten!
pieces-of-prize = { $count } van { $all } stukjes
more-moves = Nog 5 zetten, geen sterren
won-with-more-moves = Met extra zetten.
won-taken-over = Overgenomen: geen sterren.
level-won = Level gehaald!
finale = Doel bereikt!
click-to-skip = Klik of druk op de spatiebalk om over te slaan.
bonus = Bonus
so-close = Zo dichtbij!
percent-done = { $percent }% gedaan.
moves-to-spare =
    { $count ->
        [0] Met de allerlaatste zet.
        [one] Met nog één zet over.
       *[other] Met nog { $count } zetten over.
    }
stars-need = Twee sterren met { $two } zetten over, drie met { $three }
stars-while = Win met { $count } over
moves-left-for-stars = Zetten over:
deal-can-be-won = Dit bord is te winnen.
same-deal = Zelfde bord
new-deal = Nieuw bord
next-level = Volgend level
watch-win = Toon oplossing
winning-line = De oplossing
move-of = Zet { $number } van { $count }. Overnemen levert geen sterren op.
stop-watching = Stop met kijken
pause-watching = Hier pauzeren
watch-on = Verder
step = Eén zet
take-over = Overnemen
picture-as-jigsaw = Speel als puzzel
deal-unproven = De computer vond geen oplossing voor dit bord. Misschien lukt het jou wel.
no-new-deal = De computer vond geen ander bord dat hij kon winnen.
level-map = Levelkaart
chapter = Hoofdstuk { $number }
hard-level = Moeilijk
pieces-to-go = Sterren tot deze puzzel: { $count }
move-count =
    { $count ->
        [one] één zet
       *[other] { $count } zetten
    }
idea-orchard = Speciale tegels en vliegers
idea-mine = Graven, sleutels en sloten
idea-winter = Dikke sluiers en urnen
idea-workshop = Lopende banden
idea-festival = Lonten
idea-observatory = Portalen
opening-orchard = Je ballon landt tussen de appelbomen. De oogst is laat, en elke hand is nodig.
ending-orchard = De laatste kist staat op de kar. Achter de heg lopen oude rails de heuvel in.
opening-mine = De gangen zijn ingestort, en de mollen zijn hun sleutels kwijt. Diep beneden glinstert iets.
ending-mine = De goudader verlicht de hele grot. Een koude tocht wijst de weg naar buiten.
opening-winter = Er ligt een dik pak sneeuw op het dorp, en de put is bedorven. Morgen is het feest.
ending-winter = De grote spar is verlicht. Alleen de cadeaus ontbreken nog, dus klop je aan bij de speelgoedmaker.
opening-workshop = De speelgoedmaker is ingedut, en zijn banden lopen door. Niets blijft hier liggen waar je het legt.
ending-workshop = Al het speelgoed is af. Het treintje brengt het naar de rivier, en jij rijdt mee.
opening-festival = Duizend lampionnen, en iemand heeft het vuurwerk te vroeg aangestoken. Let op de lonten.
ending-festival = De laatste vuurpijl knalt precies op tijd. De warme lucht tilt je ballon boven de wolken.
opening-observatory = Hierboven zijn de sterren verschoven, en omlaag is niet altijd omlaag. Breng de hemel op orde.
ending-observatory = De planeten staan op één lijn. De sterrenkundige doet een stap opzij en biedt je de telescoop aan.
ending-of-quest = Door de telescoop zie je de hele weg, helemaal terug tot de appelbomen. Bedankt voor de reis.
the-end = Het einde van de weg
quest-ended = Je hebt het Avontuur voltooid!
last-level-won = Je hebt het laatste level gewonnen!
levels-still-open = Nog te winnen levels: { $count }
chapter-ended = Hoofdstuk { $number } is af!
stars-to-prize = Sterren tot de puzzel ‘{ $title }’: { $count }
prize-is-whole = De plaat is compleet!
prize-is-jigsaw = ‘{ $title }’ staat nu tussen je puzzels.
new-in-chapter = Nieuw hier: { $idea }
next-chapter = Volgend hoofdstuk
go-on = Verder
stars-won = Sterren: { $won } van { $count }
level-on-map = Level { $number }: { $title }. Sterren: { $stars }
calendar = Kalender
daily-jigsaw = Dagpuzzel
daily-level = Daglevel
previous-month = Vorige maand
next-month = Volgende maand
weekdays = ma di wo do vr za zo
short-months = jan feb mrt apr mei jun jul aug sep okt nov dec
day-with-stars = { $date }. Sterren: { $stars }
month =
    { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    }
month-of-year = { month } { $year }
date = { $day } { month } { $year }

## Goals, and why a hint is good

goal-score = Punten
goal-collect = Verzamel: { $kind }
goal-crates = Sloop de kisten
goal-chains = Breek de kettingen
goal-poison = Ruim het gif op
goal-treasure = Breng schatten omlaag
goal-picture = Onthul het plaatje
goal-urns = Breek de urnen
goal-fuses = Doof de lonten
goal-locks = Open de sloten
goal-left = { $goal }. Nog: { $count }
why-wins = Met deze zet haal je het level.
why-combines = Twee speciale tegels zijn samen veel sterker.
why-makes-line = Vier op een rij geeft een tegel die een hele lijn wegspeelt.
why-makes-blast = Een L of een T geeft een bom die de tegels eromheen opblaast.
why-makes-flyer = Een vierkant van vier geeft een vlieger, die op je doel af gaat.
why-makes-prism = Vijf op een rij geeft een prisma, dat alle tegels van één soort wegspeelt.
why-scores =
    Deze zet levert minstens { $points } { $points ->
        [one] punt
       *[other] punten
    } op.
why-collects =
    Met deze zet verzamel je { $count } { $count ->
        [one] tegel
       *[other] tegels
    } die je nodig hebt: { $kind }.
why-crates =
    Deze zet sloopt { $count ->
        [one] een kist
       *[other] { $count } kisten
    }.
why-chains =
    Deze zet breekt { $count ->
        [one] een ketting
       *[other] { $count } kettingen
    }.
why-poison =
    Deze zet ruimt { $count ->
        [one] een vakje
       *[other] { $count } vakjes
    } gif op, zodat het zich deze beurt niet verspreidt.
why-picture =
    Deze zet onthult { $count ->
        [one] een vakje
       *[other] { $count } vakjes
    } van het plaatje.
why-treasure = Deze zet brengt een schat helemaal naar beneden.
why-lowers = Deze zet laat een schat zakken.
why-cracks = Deze zet haalt een laag van een kist af.
why-breaks-urn = Deze zet breekt een urn.
why-defuses = Deze zet dooft een lont.
why-unlocks = Deze zet levert de sleutel op die een slot opent.
why-thins-veil = Deze zet haalt een laag van de sluier.
why-makes-room = Deze zet ruimt een obstakel uit de weg.
why-fires = Deze zet laat een speciale tegel afgaan.
why-prepares = Deze zet levert nu weinig op, maar geeft daarna de beste kansen.

## For screen readers

tiles-board = Tegelbord
pieces-table = Puzzeltafel
minimap = Kaart van de tafel
match3-board = Bord van 3 op rij
place = Rij { $row }, kolom { $column }
selected = Gekozen
tile-home = { $place }: tegel { $tile }, ligt goed
tile-away = { $place }: tegel { $tile }
tile-in-block = Deel van een blok
tiles-swapped = Gewisseld. Op hun plek: { $home } van { $count }
pieces-joined = Het past. { $percent } klaar
hint-swap = Wissel: { $from }, met { $to }
hint-fire = Vuur de speciale tegel af: { $place }
hint-pieces = De twee omcirkelde stukjes passen aan elkaar
no-match = Geen drie op een rij
tiles-by-ear = De tegels horen op volgorde van hun nummer, rij voor rij. De pijltjes verplaatsen de cursor, en spatie op twee tegels wisselt ze om.
match3-by-ear = De pijltjes verplaatsen de cursor, Shift met een pijltje wisselt om, en H geeft een hint.
key-for = { $action }, met { $keys }.
undone = Ongedaan gemaakt
redone = Opnieuw gedaan
move-result =
    { $points } { $points ->
        [one] punt
       *[other] punten
    }. Score: { $score }
kind-diamond = diamant
kind-shield = schild
kind-bow = boog
kind-dagger = dolk
kind-golden-dagger = gouden dolk
kind-poison-dagger = giftige gouden dolk
cell-prism = prisma
cell-treasure = schat
cell-stone = steen
cell-hole = gat
cell-empty = leeg
cell-poison = gif
cell-crate =
    { $layers ->
        [1] kist
       *[other] kist van { $layers } lagen
    }
cell-clears-row = lijn langs de rij
cell-clears-column = lijn langs de kolom
cell-blasts = bom
cell-flies = vlieger
cell-chained = ketting
cell-veiled = sluier
cell-veil-layers = sluier van { $layers } lagen
cell-urn = urn ({ $kind })
cell-portal-in = ingang van portaal { $name }
cell-portal-out = uitgang van portaal { $name }
cell-fuse = lont van { move-count }
cell-belt-right = band naar rechts
cell-belt-down = band omlaag
cell-belt-left = band naar links
cell-belt-up = band omhoog
cell-gold-key = gouden sleutel
cell-silver-key = zilveren sleutel
cell-copper-key = koperen sleutel
cell-gold-lock = gouden slot
cell-silver-lock = zilveren slot
cell-copper-lock = koperen slot

## Settings

settings = Instellingen
display = Beeld
language = Taal
system-language = Zelfde als het systeem
interface-size = Grootte van tekst en knoppen, zover het past
animation-speed = Snelheid van animaties
reduced-motion = Minder beweging
full-screen = Volledig scherm
sound = Geluid
volume = Volume
mute = Geluid uit
play = Spel
show-clock = Klokken tonen
idle-hints = 3 op rij: hint na een tijdje
keep-swaps = Vrij wisselen, ook zonder rij
table-for-picture = Een tafel die bij de afbeelding past
table-named = Tafel: { $name }
colour-night = Nachtblauw
colour-felt = Groen vilt
colour-wine = Wijnrood
colour-walnut = Notenhout
colour-slate = Leisteen
colour-linen = Linnen
colour-oak = Eiken
colour-billiard = Biljartgroen
saved-in = Spellen en instellingen worden bewaard in { $folder }
kept-copies = { $count ->
    [one] Een beschadigd bestand met spellen ({ $size }) is met zijn foto’s bewaard, omdat er bij het herstel iets verloren ging.
   *[other] { $count } oude of beschadigde bestanden met spellen ({ $size }) zijn met hun foto’s bewaard, omdat er bij een herstel iets verloren ging.
    }
delete-copies-question = { $count ->
    [one] Dit bestand ({ $size }) voorgoed verwijderen? Je spellen blijven zoals ze zijn.
   *[other] Deze bestanden ({ $size }) voorgoed verwijderen? Je spellen blijven zoals ze zijn.
    }
licences = Licenties

## Help

help = Speluitleg
help-tiles = Klik op twee tegels om ze te wisselen, of sleep de ene op de andere, tot het plaatje af is. Par is het aantal zetten om naar te streven, en is altijd haalbaar. Met Vastkleven verschuiven passende tegels samen.
help-pieces = Sleep een stukje, of klik om het op te pakken en klik om het neer te leggen. Stukjes die passen, klikken aan elkaar. Sleep over de lege tafel om er meer te kiezen, en leg ze in een bakje om ze apart te houden. Zoom met het muiswiel of door op het scherm te knijpen. Verschuif de tafel met twee vingers, of sleep met de rechtermuisknop. Staat draaien aan, dan draai je een stukje met een rechtsklik of een tik. Een open bakje is een kleine tafel: je kunt er stukjes in selecteren, draaien, sorteren en aan elkaar leggen.
help-gifts = De cadeauknop bewaart de getoonde puzzel als één bestand, met een begroeting en woorden voor het slot. Verstuur het zoals je wilt. Het speelt in een browser, zonder installatie, en in Piecefall.
help-sharing = Met Uitnodigen, naast de naam van de puzzel, doen anderen op je wifi met hun telefoon mee aan een puzzel van stukjes. Alleen dan gebruikt Piecefall het netwerk, en internet gebruikt het nooit.
help-classic = Wissel twee tegels naast elkaar, met twee klikken of een veeg, om drie of meer dezelfde op een rij te krijgen. Elke rij is 10 punten waard. Stenen blijven altijd liggen.
help-quest = Haal de doelen binnen het aantal zetten. Wissel twee speciale tegels voor een groter effect. Elk ingebouwd level is te winnen, en ongedaan maken verandert nooit wat er valt.
help-editor = Open hem vanaf de kaart, of met het potlood naast Opnieuw. De bots spelen je level terwijl je tekent, en zeggen hoe moeilijk het is. Geef het weg als bestand, of als code in een bericht.
card-line = Lijn
about-line = Ontstaat uit vier op een rij. Als hij afgaat, ruimt hij zijn rij of kolom op.
card-blast = Bom
about-blast = Ontstaat uit een L of T. Als hij afgaat, blaast hij alles eromheen op.
card-prism = Prisma
about-prism = Ontstaat uit vijf op een rij. Wissel het met een tegel om die hele soort op te ruimen.
card-flyer = Vlieger
about-flyer = Ontstaat uit een vierkant van vier. Hij ruimt zijn buren op en vliegt naar wat het doel het hardst nodig heeft.
card-firing = Afvuren
about-firing = Klik of tik twee keer op een speciale tegel, of druk twee keer op Enter, om hem voor één zet af te vuren.
card-falling = Vallen
about-falling = Vaste dingen houden vallende tegels tegen. Tegels glijden eromheen en vullen wat je opengraaft.
card-treasure = Schat
about-treasure = Ruim op wat eronder ligt om hem naar beneden te brengen. Je kunt hem ook wisselen.
card-cross = Twee lijnen
about-cross = Met elkaar gewisseld ruimen ze een rij en een kolom op.
card-wide-cross = Lijn en bom
about-wide-cross = Met elkaar gewisseld ruimen ze drie rijen en drie kolommen op.
card-big-blast = Twee bommen
about-big-blast = Met elkaar gewisseld ruimen ze vijf bij vijf vakjes op.
card-flock = Twee vliegers
about-flock = Met elkaar gewisseld worden het er drie.
card-airlift = Vlieger met lading
about-airlift = Gewisseld met een lijn of bom neemt een vlieger die mee naar het doel.
card-conversion = Prisma en speciale tegel
about-conversion = Elke tegel van die soort wordt zo'n speciale tegel en gaat af.
card-everything = Twee prisma's
about-everything = Met elkaar gewisseld raken ze het hele bord.
card-crate = Kist
about-crate = Verliest een laag bij elke rij ernaast en bij elke speciale tegel die hem raakt.
card-chain = Ketting
about-chain = Houdt een tegel vast tot je er een rij mee maakt of hem raakt.
card-poison = Gif
about-poison = Een rij ernaast ruimt het op. Het groeit na een zet die er niets van opruimt.
card-veil = Sluier
about-veil = Verdwijnt waar je een tegel opruimt en toont een plaatje.
card-thick-veil = Dikke sluier
about-thick-veil = Heeft twee of drie lagen. Elke tegel die je erop opruimt haalt er één weg.
card-lock = Sleutel en slot
about-lock = Ruim elke tegel met een sleutel op en de sloten van dat metaal gaan open. Niets anders opent ze.
card-fuse = Lont
about-fuse = Telt af bij elke zet. Ruim zijn tegel op tijd op, anders verlies je.
card-conveyor = Lopende band
about-conveyor = Schuift na elke zet zijn tegels één vakje op, en de laatste terug naar het begin.
card-portal = Portaal
about-portal = Een tegel die erin valt, komt uit het portaal met dezelfde letter.
card-urn = Urn
about-urn = Breekt alleen door een rij van haar eigen soort ernaast. Speciale tegels doen haar niets.
got-it = Begrepen
skip-cards = Deze kaarten overslaan ({ $count })
invitation = Avontuur heeft speciale tegels en 120 levels om door te reizen.
try-quest = Probeer Avontuur
specials = Speciale tegels
combos = Combo's
on-the-board = Op het bord
help-saving = Elke zet wordt meteen bewaard. Je andere spellen wachten in de kast.
key-arrows = Pijltjes
key-space = Spatie, Enter
keys-arrows = De cursor verplaatsen, of wat je vasthoudt
keys-everywhere = Toetsen overal
keys-in-jigsaw = Toetsen in een puzzel
keys-in-pieces = Alleen bij { style-pieces }
keys-in-match3 = Toetsen bij { tab-match3 }
keys-in-editor = Toetsen in de editor
keys-carry-faster = Een stukje sneller verplaatsen
keys-cursor = De cursor verplaatsen
keys-choose-tile = Een tegel kiezen, of ermee wisselen
keys-swap = Wisselen met die buur
keys-paint-line = Een lijn schilderen
keys-confirm = Kiezen, wisselen, oppakken of neerleggen
keys-escape = Loslaten, of een pagina sluiten
keys-tab = Naar de volgende knop
keys-select = Eén stukje kiezen, of allemaal
keys-trays = Stukjes in een bakje leggen
keys-paste = Een gekopieerde afbeelding, bestand of levelcode spelen
keys-paints = Een ander onderdeel, of de volgende variant
keys-erase = Het vak wissen

## When something goes wrong

cannot-open = Kan { $file } niet openen: { $cause }
photo-missing = dit bestand bestaat niet.
photo-not-a-file = het is een map of een apparaat, geen bestand.
photo-empty = het bestand is leeg. Probeer het opnieuw te kopiëren.
photo-unreadable = het is niet te lezen: { $detail }.
photo-not-a-picture = het is geen afbeelding van een soort die Piecefall kent. Kies een JPEG, HEIC, AVIF, JPEG XL, PNG, WebP, GIF, BMP, TIFF of RAW.
photo-raw = het is een RAW-bestand van een camera zonder bruikbaar voorbeeld. Exporteer het als JPEG en open dat.
photo-video = het is een video, geen foto. Sla een van de beelden op als JPEG en open dat.
photo-other-format = Piecefall opent geen { $format }-bestanden. Exporteer het als JPEG en open dat.
photo-variant = dit { $format }-bestand gebruikt { $variant }, en dat kan Piecefall niet lezen. Exporteer het als gewone JPEG en open dat.
variant-compression = { $name }-compressie
variant-bits = { $count }-bits waarden
variant-colours = een ongewone kleurcodering
variant-other = een zeldzame optie van het formaat
photo-undecodable = dit { $format }-bestand is beschadigd, afgebroken of van een zeldzaam soort. Kopieer het opnieuw; als een ander programma het opent, exporteer het daar dan als JPEG.
photo-too-small = met { $width }×{ $height } pixels is de foto te klein. Elke kant moet minstens 16 pixels zijn.
photo-too-many-pixels = met { $width }×{ $height } pixels is de foto te groot. Het maximum is 268 megapixels.
photo-file-too-large = het bestand is te groot. Het maximum is 1 GiB.
photo-out-of-memory = er is niet genoeg geheugen voor zo’n grote afbeelding. Sluit andere programma’s, of exporteer hem kleiner.
photo-cancelled = het openen is geannuleerd.
photo-incomplete = { $file } is onvolledig of beschadigd, dus er kan een deel van de foto ontbreken.
photo-too-plain = { $file } is te egaal voor Tegels: alle tegels lijken op elkaar. Probeer een andere foto, of kies Stukjes.
gift-cut-off = dit cadeau is maar voor een deel aangekomen. Download het opnieuw, of vraag er nog eens om.
gift-damaged = dit cadeau is beschadigd. Vraag er nog eens om.
gift-too-large = dit cadeau is te groot. De grenzen zijn 32 MiB, 26 megapixel, 65.535 pixels per zijde en een bericht van 1000 tekens.
gift-newer = dit cadeau is gemaakt met een nieuwere Piecefall. Werk het spel bij om het te openen.
gift-too-plain = het beeld is te egaal voor zoveel tegels: ze lijken allemaal op elkaar. Probeer een ander aantal, of Stukjes.
game-unreadable = Het bewaarde spel “{ $title }” is niet te lezen. Met je andere spellen is niets mis. Is het een puzzel, dan helpt het soms om de foto opnieuw te openen.
game-gone = Dat spel is er niet meer.
job-crashed = Er ging iets mis in Piecefall, en wat je het laatst vroeg is niet gedaan. Je spellen zijn niet aangetast.
game-unavailable = Dat spel kan nu niet gelezen worden. Het blijft zoals het is.
store-not-saving = Je voortgang wordt niet bewaard, want { $cause }. Speel gerust door: alles wordt bewaard zodra het kan.
store-photo-waits = Er is geen ruimte op de schijf voor de foto van een nieuwe puzzel, dus die puzzel is nog niet bewaard. Al het andere wel.
store-make-room = Verwijder een puzzel van de plank om ruimte te maken.
store-upgrade-waits = Je bewaarde spellen moeten gekopieerd en bijgewerkt worden. Dat moet wachten, want { $cause }. Ze zijn onaangetast, en nieuwe voortgang wordt daarna bewaard.
store-rescue-waits = De bewaarde spellen zijn beschadigd. Het redden moet wachten, want { $cause }. Het bestand is onaangetast, en nieuwe voortgang wordt daarna bewaard.
store-newer = De spellen in { $folder } zijn bewaard door een nieuwere Piecefall en blijven zoals ze zijn. Je voortgang wordt pas weer bewaard als je het spel bijwerkt.
cause-disk-full = de schijf is vol
cause-unwritable = er kan niet in { $folder } geschreven worden
cause-locked = een ander programma gebruikt de bewaarde spellen in { $folder }
cause-damaged = het bestand in { $folder } raakt steeds beschadigd
cause-crashed = er ging iets mis in Piecefall
cause-other = { $folder } kan niet gebruikt worden ({ $detail })
store-rescuing = De bewaarde spellen zijn beschadigd. Wat leesbaar is, wordt gered…
rescued = De bewaarde spellen waren beschadigd.
rescued-everything = De bewaarde spellen waren beschadigd en zijn hersteld. Er is niets verloren gegaan.
rescued-nothing = Er kon geen enkel spel of resultaat gelezen worden.
rescued-whole = Spellen die heel gebleven zijn: { $count }.
rescued-shortened = Bewaard zonder hun laatste zetten: { $count }.
rescued-without-photo = Wachten tot hun foto opnieuw geopend wordt: { $count }.
rescued-lost = Zeker verloren: { $count }.
rescued-results = Bewaarde resultaten: { $count }.
rescued-lost-notes = Verloren instellingen en andere kleine gegevens: { $count }.
damaged-file-kept = Het beschadigde bestand is bewaard als { $file }. Je kunt het verwijderen bij Instellingen.
earlier-rescue-lost = Een eerder herstel van de bewaarde spellen kon niet alles behouden.
cannot-delete-copy = Het beschadigde bestand kon niet verwijderd worden: { $detail }.
no-display = kan geen venster openen, want er is geen scherm gevonden
no-opengl = kan geen venster openen, want OpenGL 2.0 of nieuwer is niet beschikbaar
no-window = kan geen venster openen: { $detail }

## Level files

level-file-missing = er is geen bestand of ingebouwd level met die naam
level-file-too-large = het bestand is groter dan de grens van 1 MiB
level-file-not-text = het bestand is geen UTF-8-tekst; sla het op als UTF-8
level-file-unreadable = het is niet te lezen: { $detail }
code-cut-off = Deze levelcode is afgebroken. Kopieer hem helemaal, tot en met de laatste 0.
code-damaged = Deze levelcode is beschadigd of onvolledig. Kopieer hem opnieuw, of vraag er nog eens om.
code-too-large = Een levelcode heeft hoogstens 4000 tekens, en deze is te groot. Het level moet als bestand worden gegeven.
code-newer = Deze levelcode is met een nieuwere Piecefall gemaakt. Werk het spel bij om hem te openen.
flaw-at-line = regel { $line }: { $cause }
flaw-at-cell = { $cause } (vak { $x },{ $y })
flaw-unknown-key = onbekende sleutel `{ $key }`; toegestaan zijn { $known }
flaw-missing-key = de sleutel { $key } ontbreekt
flaw-wrong-value = deze waarde past hier niet ({ $detail })
flaw-not-toml = dit is geen geldige TOML ({ $detail })
flaw-newer-format = formaat { $format } vraagt om een nieuwere Piecefall; deze leest formaat 1 en 2
flaw-bad-format = `format` moet 1 of 2 zijn
flaw-unknown-rules = onbekende regels { $rules }; gebruik "classic" of "quest"
flaw-needs-quest = de sleutel `{ $key }` vraagt rules = "quest"
flaw-needs-key = `{ $key }` vraagt `{ $other }`
flaw-conflicting-key = een level kan niet zowel `{ $key }` als `{ $other }` hebben
flaw-out-of-range = `{ $key }` moet van { $least } tot en met { $most } zijn
flaw-too-long = `{ $key }` is te lang; de grens is { $limit }
flaw-space-in-row = onbekend teken { $symbol } in `{ $key }`; een rij bevat geen spaties
flaw-unequal-rows = rijen van ongelijke lengte: deze is { $length } lang, de eerste { $expected }
flaw-too-large = `{ $key }` is te groot; een bord is 3x3 tot 16x16
flaw-too-small = `{ $key }` is te klein; een bord is 3x3 tot 16x16
flaw-not-board-size = `{ $key }` moet even groot zijn als `board`
flaw-unknown-symbol = onbekend teken { $symbol } in `{ $key }`
flaw-run = de vaste tegels vormen al een rij van drie
flaw-treasure-at-exit = deze schat ligt al onderaan
flaw-mark-without-tile = onder een markering moet een gewone tegel liggen
flaw-needs-format-2 = { $name } bestaat niet in formaat 1; daarvoor is format = 2 nodig
flaw-not-at-rest = in dit lege vakje valt of glijdt meteen een tegel; sluit het van boven af
flaw-endless-fall = door deze portalen zou een tegel eeuwig blijven vallen
flaw-urn-kind = de soort van deze urn hoort niet bij de soorten van het level
flaw-lone-portal = een portaal heeft één ingang en één uitgang met zijn letter nodig, beide op het bord
flaw-conveyors-meet = twee banden komen op dit vakje uit
flaw-no-key = dit slot heeft geen sleutel van zijn metaal
flaw-no-move = op dit bord is geen enkele zet te delen
flaw-veil-without-goal = `veil` vraagt het doel `picture = true`
flaw-goal-without-moves = een level met een doel heeft `moves` nodig
flaw-empty-goal = het doel vraagt niets
flaw-nothing-for-goal = het bord heeft niets voor dit doel (`{ $key }`)
flaw-cannot-collect = { $symbol } is niet te verzamelen; de soorten zijn 1 tot en met { $kinds }
flaw-stars-decrease = `stars` mag niet aflopen
flaw-stars-out-of-reach = voor drie sterren moet je { $needed } zetten overhouden, maar meer dan { $most } kan niet
flaw-refill-count = `refill` heeft { $given } teksten, maar het bord heeft { $columns } kolommen
flaw-refill-symbol = onbekend teken { $symbol } in `refill`; gebruik 1 tot en met 6
flaw-bad-move = foute zet { $swap }: { $why }
flaw-refused-move = de zet { $swap } uit de oplossing mag niet: { $why }
flaw-solution-does-not-win = de oplossing wint niet
move-malformed = een zet schrijf je als x,y-x,y, of als x,y om een speciale tegel af te vuren
move-off-board = hij valt buiten het bord
move-after-end = het spel is al voorbij
move-not-neighbours = de twee vakken grenzen niet aan elkaar
move-immovable = op een van de vakken ligt een steen of iets anders dat niet kan bewegen
move-no-run = hij maakt geen rij van drie
move-first-edition = alleen in een level van formaat 2 kun je een speciale tegel afvuren
move-nothing-to-fire = daar ligt geen vrije speciale tegel

## Quest levels

level-advent-calendar = Adventskalender
level-air-mail = Luchtpost
tip-air-mail = Wissel een vlieger met een lijntegel of een bom, en de vlieger brengt die naar het doel.
level-airlock = Luchtsluis
level-anchors-aweigh = Anker op
level-apple-crates = Appelkisten
tip-apple-crates = Een rij naast een kist sloopt hem. Sloop alle kisten om te winnen.
level-apple-tree = Appelboom
level-assembly-line = Lopende band
tip-assembly-line = Na elke zet schuift de band zijn tegels één vakje op. De laatste komt terug aan het begin.
level-attic-window = Zolderraam
level-bad-apple = Rotte appel
tip-bad-apple = Maak een rij naast het gif om het op te ruimen. Het verspreidt zich na elke zet die geen gif opruimt.
level-better-together = Samen sterk
level-big-fish = Grote vis
level-black-hole = Zwart gat
level-breaking-ground = De eerste spade
tip-breaking-ground = Obstakels houden vallende tegels tegen. Sloop de kisten, dan stromen de tegels de grot in.
level-busy-bees = Bezige bijen
level-butterfly = Vlinder
level-cargo-boat = Vrachtschip
level-catherine-wheel = Vuurrad
level-cauldron = Heksenketel
level-cave-in = Instorting
level-chessboard = Schaakbord
level-clean-sweep = Grote schoonmaak
tip-clean-sweep = Vier op een rij geeft een speciale tegel. Maak er een rij mee om de hele rij of kolom weg te spelen.
level-cobweb = Spinnenweb
level-cogwheel = Tandwiel
level-countdown = Aftellen
level-crown-jewels = Kroonjuwelen
level-diamond-rush = Diamantkoorts
tip-diamond-rush = Verzamel de tegels die bij het doel staan door er rijen mee te maken.
level-down-the-chimney = Door de schoorsteen
level-dragon-dance = Drakendans
level-dragons-hoard = Drakenschat
level-drive-belt = Drijfriem
level-dynamite-store = Dynamietopslag
level-eclipse = Zonsverduistering
level-far-islands = Verre eilanden
level-firecrackers = Rotjes
level-first-frost = Eerste vorst
tip-first-frost = Een dikke sluier heeft twee of drie lagen. Elke tegel die je erop wegspeelt, haalt er één af.
level-first-light = Ochtendgloren
tip-first-light = Speel tegels op de sluier weg om hem op te lichten. Onthul het hele plaatje om te winnen.
level-first-spark = Eerste vonk
tip-first-spark = Een lont telt bij elke zet af. Speel de tegel weg voordat de teller op nul staat, anders verlies je.
level-first-steps = Eerste stapjes
tip-first-steps = Wissel twee tegels naast elkaar om drie dezelfde op een rij te krijgen. Haal genoeg punten om te winnen.
level-folding-fan = Waaier
level-frozen-pipes = Bevroren leidingen
level-geode = Geode
level-golden-dagger = Gouden dolk
level-golden-key = Gouden sleutel
tip-golden-key = Speel de tegel met de sleutel weg om de sloten van dat metaal te openen. Meer sleutels? Pak ze allemaal.
level-goods-lift = Goederenlift
level-grand-alignment = Planetenparade
level-grand-finale = Grote finale
level-grand-gallery = Grote galerij
level-grinning-skull = Grijnzende schedel
level-harvest-home = Oogstfeest
level-hourglass = Zandloper
level-icicles = IJspegels
level-jam-jars = Jampotten
tip-jam-jars = Een urn breekt alleen door een rij van zijn eigen soort ernaast. Speciale tegels doen hem niets.
level-labyrinth = Doolhof
level-lantern-parade = Lampionnenoptocht
level-loading-dock = Laadperron
level-locksmith = Slotenmaker
level-lovebirds = Tortelduifjes
tip-lovebirds = Wissel twee vliegers met elkaar, en er stijgen er drie op.
level-maiden-flight = Eerste vlucht
tip-maiden-flight = Vier in een vierkant geeft een vlieger. Maak er een rij mee, en hij vliegt naar wat je doel nodig heeft.
level-meteor-shower = Meteorenregen
level-mine-cart = Mijnkarretje
level-mooncakes = Maancakes
level-mother-lode = Goudader
level-mulled-wine = Glühwein
level-night-market = Avondmarkt
level-odd-mittens = Twee losse wanten
level-oil-can = Oliekan
level-old-bridge = Oude brug
level-open-eye = Open oog
level-ore-chute = Ertskoker
level-orrery = Planetarium
level-padlock = Hangslot
tip-padlock = Een tegel aan de ketting zit vast. Maak er een rij mee waar hij ligt om de ketting te breken.
level-paint-pots = Verfpotten
level-paper-lantern = Lampion
level-pickaxe = Houweel
level-picture-frame = Fotolijst
level-pit-props = Stutten
level-poison-well = Gifput
level-portcullis = Valhek
level-powder-keg = Kruitvat
tip-powder-keg = Een L of een T geeft een bom. Maak een rij met de bom om de tegels eromheen op te blazen.
level-prize-pear = Prijspeer
level-pyramid = Piramide
level-rainbow-maker = Regenboog
tip-rainbow-maker = Vijf op een rij geeft een prisma. Wissel het met een tegel om alle tegels van die soort weg te spelen.
level-ripe-and-ready = Rijp voor de pluk
tip-ripe-and-ready = Dubbelklik op een speciale tegel om hem ter plekke af te vuren. Dat kost één zet.
level-river-lights = Lichtjes op de beek
level-saturn = Saturnus
level-scarecrow = Vogelverschrikker
level-sewing-machine = Naaimachine
level-short-fuse = Kort lontje
level-side-tunnel = Zijgang
level-skyrocket = Vuurpijl
level-slingshot = Katapult
level-snapshot = Kiekje
level-snowball-fight = Sneeuwballengevecht
level-snowflake = Sneeuwvlok
level-snowman = Sneeuwpop
level-staircase = De trap
level-stalactites = Stalactieten
level-star-chart = Sterrenkaart
level-stone-circle = Steencirkel
level-sweetheart = Hartje
tip-sweetheart = Tegels vallen recht omlaag, voorbij de gaten in het bord.
level-tea-house = Theehuis
level-telescope = Telescoop
level-temple-gate = Tempelpoort
level-the-loom = Het weefgetouw
level-the-moat = De slotgracht
level-the-vault = De kluis
level-the-vice = De bankschroef
level-thin-ice = Dun ijs
level-three-gates = Drie poorten
level-toadstool = Paddenstoel
level-toolbox = Gereedschapskist
level-toy-train = Speelgoedtrein
level-twin-stars = Dubbelster
level-two-cherries = Twee kersen
level-village-fir = De dorpskerstboom
level-watchtowers = Wachttorens
level-windfall = Valfruit
tip-windfall = Speel de tegels onder een schat weg. Hij is van jou zodra hij onderaan zijn kolom ligt.
level-wishing-well = Wensput
level-wormhole = Wormgat
tip-wormhole = Tegels vallen in een portaal en komen uit het andere. Maak rijen onder de uitgang en de schat komt erdoor.
level-wrapped-gift = Ingepakt cadeau

## The level editor

level-editor = Leveleditor
own-levels = Mijn levels
no-own-levels = Hier staan de levels die je tekent, opent of plakt.
new-level = Nieuw level
open-level = Bestand openen
level-files = Levelbestanden
paste-level-instead = Dit systeem heeft geen bestandsvenster. Kopieer het levelbestand in je bestandsbeheer en druk hier op { $keys }.
paste-code = Code plakken
play-level = Spelen
edit-level = Level bewerken
edit-a-copy = Kopie bewerken
choose-level = Kies een level
untitled = Naamloos
draft = Concept
level-by = Door { $author }
level-from-code = Uit een code
delete-level-question = Dit level voorgoed verwijderen?
forget-level-question = Hier verwijderen? Het bestand blijft.
try-level = Probeer
try-and-back = Je level proberen, en terug naar tekenen
about-try = Je probeert je level
back-to-drawing = Terug naar tekenen
save-level = Opslaan
copy-code = Kopieer code
code-copied = De code van het level is gekopieerd. Plak hem in een bericht; in Piecefall opent { $keys } hem.
copy-result = Resultaat kopiëren
result-copied = Je resultaat is gekopieerd.
daily-result = Piecefall { $day } { $stars } { $moves }, { $score } punten
level-reread = { $file } is gewijzigd en opnieuw gelezen.
level-copied = Een ander venster heeft dit level ook gewijzigd, dus je gaat verder met een kopie. Beide staan in Mijn levels.
drawing-board = Tekenbord
how-to-draw = Klik of sleep om te tekenen. Teken nog eens op een vak om het te wissen.
how-to-draw-by-keys = Spatie tekent en Delete wist. Page Up, Page Down en N kiezen waarmee.
tool-brush = Kwast
tool-fill = Vullen
tool-rectangle = Rechthoek
how-to-fill = Kies een vak om het te tekenen, met alle gelijke vakken eraan vast.
how-to-span = Sleep van de ene hoek naar de andere.
how-to-span-by-keys = Druk op de spatie in de ene hoek, en nog eens in de andere.
keys-tools = Kwast, vullen of rechthoek
show-deal = Toon de tegels
another-deal = Ander bord
scene = Decor
duplicate = Dupliceren
copy-of = { $title } (kopie)
new-draft = Nieuw level
about-stubborn-cells = De omlijnde vakken houden de winst het meest op.
about-deadly-cells = De meeste verloren spellen komen door een omlijnde lont. Geef die meer zetten of een betere plek.
cannot-be-played = Het is nog niet speelbaar: { $cause }.
mirror-across = Links en rechts spiegelen
mirror-down = Boven en onder spiegelen
palette = Palet
board-width = Breedte
board-height = Hoogte
kinds = Soorten
fewer = Minder
more = Meer
goals = Doelen
two-stars = 2 sterren
three-stars = 3 sterren
add-goal = Doel toevoegen
drop-goal = Doel schrappen
level-title = Titel
level-author = Maker
level-tip = Tip onder het bord
eraser = Gum
about-eraser = Hij laat een willekeurige tegel achter. Rechtsklikken doet hetzelfde.
paints-drawn = Willekeurige tegel
about-drawn = Bij elke deling wordt de soort opnieuw getrokken.
paint-any-tile = elke soort
paint-first-three = diamant, schild of boog
paint-last-three = een van de dolken
paints-fixed = Vaste tegel
about-fixed = Hij begint hier bij elke deling.
paints-hole = Gat
about-hole = Het geeft het bord zijn vorm. Tegels vallen erdoorheen.
paints-stone = Steen
about-stone = Niets verplaatst of breekt hem.
paints-gap = Leeg vak
about-gap = Het loopt vol zodra de weg is vrijgegraven, dus sluit het van boven af.
about-specials = De tegel begint als lijn, bom of vlieger.
trivial-level = Kinderspel
easy-level = Makkelijk
normal-level = Normaal
brutal-level = Loodzwaar
verdict-pending = …
verdict-flawed = Niet speelbaar
verdict-no-goal = Eindeloos
verdict-unwon = Geen winst gevonden
verdict-too-long = Te lang voor een oordeel
make-it-shorter = Probeer minder zetten of meer soorten.
given-unproven = Er is geen winst bekend voor dit level, dus er gaat geen oplossing mee.
bots-are-playing = De bots spelen het.
mend-the-board = Het bord laat zien waarom.
add-a-goal = Zonder doel valt er niets te winnen.
win-it-yourself = Geef meer zetten, of win het zelf.
can-be-won = Bewezen: het is te winnen.
bot-random = Lukrake bot
bot-greedy = Gretige bot
bot-best = Beste bot
bot-wins = { $bot } wint { $share }. Gespeelde potjes: { $games }
tune-for = Zetten en sterren instellen op
tuning = Zetten zoeken…
cannot-tune = Met zetten alleen lukt dat niet: hoeveel het er ook zijn, de gretige bot wint hooguit { $percent }% van de spellen. Er is niets veranderd. Kijk naar de omlijnde vakken en de doelen.
tuning-fell-short = Geen enkel aantal zetten geeft dat. Dit komt het dichtst bij; verander de doelen of het bord.
tuned-short = Zo wordt het level erg kort. Meer doelen, lagen of soorten maken het langer.

## Duel

duel = Duel
guardians = Wachters
bots = Bots
two-people = Twee spelers
about-guardian = De wachter van hoofdstuk { $number }
free-duel = Een duel tegen een bot
duel-for-two = Een duel aan één scherm
help-duel = Speel om de beurt op één bord tegen een wachter, een bot of wie naast je zit. Wapens verwonden, schilden geven pantser en diamanten laden je kracht op. Het vraagteken naast Opnieuw toont alle regels.
open-lobby = Duel instellen
begin-duel = Begin een duel
back-to-duel = Terug naar het duel
use-power = Gebruik je kracht in een duel
swap-sides = Zelfde bord, ruil van kant
rematch = Revanche
watch-duel = Terugkijken
duel-again = Het duel nog een keer
move-of-duel = Zet { $number } van { $count }
next-opponent = Volgende tegenstander
meet-guardian = Naar de wachter
walk-past = Loop voorbij
guardian-on-map = Wachter: { $name }
about-handicap = Geef de sterkste speler minder leven, dan is het duel gelijk.
fighter-name = Naam
health = Leven
less-health = Minder leven
more-health = Meer leven
health-against = { $health } leven en { $armour } pantser, tegen jouw { $yours } leven
power = Kracht
your-power = Jouw kracht
you = Jij
fox = Vos
hare = Haas
squire = De Schildknaap
knight = De Ridder
champion = De Kampioen
about-squire = Doet zomaar een zet. Een rustig begin.
about-knight = Doet de beste zet die er ligt, en vraagt zich nooit af wat er voor jou overblijft.
about-champion = Denkt na over jouw antwoord, en laat zo min mogelijk voor je liggen.
your-turn = Jouw beurt
turn-of = { $name } is aan zet
move-again = Nog een zet!
you-win = Je wint!
wins-duel = { $name } wint!
won-on-health = Er was geen zet meer, dus het leven besliste.
duel-record = Jouw stand: { $wins } gewonnen, { $losses } verloren
no-duel-yet = Jullie hebben nog niet geduelleerd.
opponent = Tegenstander
duels-won = Gewonnen
duels-won-unaided = Zonder hulp gewonnen
duels-lost = Verloren
fighter-state = { $name }: leven { $health }, pantser { $armour }, gif { $poison }
duel-tip = Kies een tegel, of sleep hem en houd vast, om te zien wat de zet zeker doet.
at-least = Zeker: { $effects }
tile-has-no-move = Deze tegel heeft geen zet.
how-to-fire = Dubbelklik erop om hem af te vuren.
way-left = Links
way-right = Rechts
way-up = Omhoog
way-down = Omlaag
way-fire = Afvuren
does-wounds =
    { $count ->
        [one] 1 wond
       *[other] { $count } wonden
    }
does-pierce = { $count } door pantser
does-poison = { $count } gif
breaks-armour = breekt { $count } pantser
gains-health = +{ $count } leven
gains-armour = +{ $count } pantser
gains-charge = +{ $count } lading
gives-charge = { $count } lading voor de wachter
backfires = { $count } terug door een portaal
earns-move = nog een zet
wins-at-once = wint het duel
does-nothing = geen effect
poison-works = { $name }: −{ $count } door gif
fuse-blows = Er is een lont opgebrand!
trick = truc
key-taken-back = { $name } neemt haar sleutel terug, en het slot gaat open.
trick-in =
    { $count ->
        [one] Truc na 1 beurt
       *[other] Truc na { $count } beurten
    }
trick-always = Let op de portalen
duel-rules = De regels van het duel
rule-aim = Speel om de beurt op één bord. Wie geen leven meer heeft, verliest. Elke tegel telt:
rule-dagger = verwondt voor { $count }.
rule-poison = { $count } gif. Na elke beurt van het slachtoffer verwondt de helft van het gif.
rule-bow = verwondt voor { $count }, dwars door pantser.
rule-shield = { $count } pantser, tot { $most }. Pantser vangt alle wonden op, behalve van een boog.
rule-diamond = laadt je kracht op. Die gebruiken kost geen zet.
rule-line = Vier op een rij maakt een lijn.
rule-blast = Een L of T maakt een bom.
rule-prism = Vijf op een rij maakt een prisma.
rule-flyer = Een vierkant maakt een vlieger.
rule-extra-move = Een zet die een lijn, bom of prisma maakt, levert nog een zet op, hooguit { $count } keer achter elkaar. Dubbelklik op een speciale tegel om hem af te vuren. Wat je laat liggen, is voor je tegenstander.
rule-ends = Na { $moves } zetten wint het meeste leven. Wie als tweede zet, begint met { $armour } pantser en wint bij gelijkspel.
rule-fair = Geen bot ziet wat er gaat vallen. Na een duel kun je hem op jouw bord laten beginnen.

## The powers of a duel

power-in-full = { $name }: { $about } Kost { $count } diamanten.
power-is-kept = Versla { $name } om hem te winnen.
power-to-win = De prijs is de kracht { $name }: { $about }
power-was-won = Je hebt de kracht { $name } gewonnen: { $about }
new-power = Nieuwe kracht: { $name }
power-is-ready = { $name } is klaar: { $about } Druk erop, of op U.
power-not-ready = Je kracht is nog niet klaar.
power-use = Gebruik
power-in-effect = Werkt
hint-power = Dit is een goed moment voor { $name }.
power-bolt = Bliksem
about-bolt = Geeft { $count } wonden.
power-mend = Herstel
about-mend = Geneest { $count }, en haalt al het gif weg.
power-harvest = Oogst
about-harvest = Werpt elke blauwe dolk, en de kettingreactie telt mee.
power-pickaxe = Houweel
about-pickaxe = Breekt al het pantser, en geeft { $count } wonden.
power-venom = Venijn
about-venom = Geeft { $count } gif.
power-windup = Veerwerk
about-windup = Geeft een zet extra in deze beurt.
power-firework = Vuurwerk
about-firework = De wapens van de volgende zet tellen dubbel.
power-eclipse = Eclips
about-eclipse = Weert alles af tot de volgende beurt.

## The guardians, their tricks and their lines

quoted = ‘{ $words }’
guardian-orchard = Oude Lappen
trick-orchard = Elke kist geeft hem { $count } pantser per beurt. Breek hem met een rij ernaast.
greeting-orchard = Veertig zomers op deze paal, en geen appel kwijt. Jij lijkt me een heel grote kraai.
taunt-orchard = De kisten in ermee!
groan-orchard = Pas op de naden! Dat is mijn goede stro.
triumph-orchard = Ksst! En zeg het tegen de andere kraaien.
defeat-orchard = Zo vecht geen kraai. Neem de oogst, en zet me weer rechtop.
guardian-mine = Geertje Delver
trick-mine = Zolang haar slot staat, laden jouw diamanten haar kracht. Haal de sleutel weg, of wacht drie beurten.
greeting-mine = Ik zie je niet, maar ik hoor diamanten in je zakken. Hierbeneden zijn ze allemaal van mij.
taunt-mine = Klik. Waar heb ik die sleutel nu gelaten?
groan-mine = Rustig, straks komt het dak omlaag!
triumph-mine = Hup, de ladder op. Wat glimt, blijft hier.
defeat-mine = Jij graaft dieper dan ik. Neem mijn houweel; ik heb mijn klauwen nog.
guardian-winter = Moeder Modder
trick-winter = Elke paarse vlek groeit, en geeft je { $count } wond per beurt. Wis hem met een rij ernaast.
greeting-winter = Niemand vraagt ooit de pad op het feest. Dus heb ik de put gekruid.
taunt-winter = Nog één lepeltje, liefje.
groan-winter = Oei, daar schift ik van.
triumph-winter = Je ziet wat groen. Het staat je.
defeat-winter = Een plaats aan tafel? Voor mij? Neem dan mijn recept, maar niet voor de soep.
guardian-workshop = Heer Tandrad
trick-workshop = Elke derde beurt neemt hij de tegels op zijn band voor zichzelf.
greeting-workshop = Halt! Tik. Niets verlaat deze werkplaats oningepakt. Tak. Jij ook niet.
taunt-workshop = Levering, precies op tijd.
groan-workshop = Ik schijn… een veer… te missen.
triumph-workshop = Retour afzender. Tik.
defeat-workshop = Ik… loop… af. Neem mijn sleutel. Draai er… soms… aan.
guardian-festival = Sintel
trick-festival = Een opgebrande lont geeft je { $count } wonden, en wat volgt is van haar. Haal de tegel op tijd weg.
greeting-festival = Het was maar een klein niesje! Maar nu ze toch branden: eens kijken wat ze doen?
taunt-festival = Ha… ha… hatsjoe!
groan-festival = Hé! Ik maak hier de knallen.
triumph-festival = Ooo, wat ging jij mooi af. Nog eens!
defeat-festival = Goed dan, ik neem een zakdoek. Je mag mijn beste vuurpijl hebben.
guardian-observatory = Prof. Noctua
trick-observatory = Elk wapen dat op een rood omlijnd portaal verdwijnt, raakt jou, wie het ook weghaalt.
greeting-observatory = Ik volg je al sinds de boomgaard. Je eindexamen begint nu, en ik denk wél vooruit.
taunt-observatory = Wat erin gaat, komt eruit.
groan-observatory = Merkwaardig. Dit staat in geen van mijn tabellen.
triumph-observatory = Zoals berekend. Je mag herkansen.
defeat-observatory = Een tien. De hemel is van jou, en zo doe je de zon uit.
