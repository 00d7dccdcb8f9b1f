# Polish: a model-made translation of en.ftl.

# A built-in level's English title and tip are in its file. Other languages add them here as
# level-NAME and tip-NAME.

## Start screen and panel

tagline = Puzzle z twojego zdjęcia i uczciwa gra Połącz 3.
start-game = Zacznij grę
continue = Graj dalej
display-fps = Pokaż FPS
tab-jigsaw = Puzzle
tab-match3 = Połącz 3
fold-panel = Zwiń lub rozwiń panel
quit = Wyjdź
unsaved-moves = Niektóre ruchy nie są zapisane
unsaved-moves-lost = Nie udało się zapisać ostatnich ruchów w { $folder }. Jeśli teraz wyjdziesz, przepadną. Dopóki gra jest otwarta, wciąż próbuje je zapisać.
keep-playing = Graj dalej
quit-anyway = Wyjdź mimo to
close = Zamknij
dismiss = Ukryj
cancel = Anuluj
undo = Cofnij
redo = Ponów
hint = Podpowiedź
pause = Pauza
paused = Pauza
resume = Wznów
restart = Od nowa
restart-can-be-undone = Zaczyna od nowa. „Cofnij” przywraca tę grę.
restarted = Zaczęto od nowa. „Cofnij” przywraca poprzednią grę.
play-again = Zagraj ponownie
time = Czas
moves = Ruchy
score = Wynik
getting-ready = Chwileczkę…

## Jigsaw

open-photo = Otwórz zdjęcie
photos = Zdjęcia i prezenty
all-files = Wszystkie pliki
dialog-is-open = Okno wyboru pliku jest już otwarte. Może być schowane za tym oknem.
drop-photo = Upuść zdjęcie lub prezent, aby zagrać
opening = Otwieram { $file }…
cutting = Wycinam…
style-tiles = Kafelki
style-pieces = Elementy
grid-size = Rozmiar siatki
usual-sizes = Typowe liczby elementów
puzzle-options = Opcje
about-daily-options = Styl, rozmiar i opcje wybrane tutaj dotyczą każdych puzzli dnia.
rotation = Obracanie
frame = Ramka do układania
fuse = Zlepianie
about-fusing = Kafelki, które leżą poprawnie obok siebie, zlepiają się i przesuwają razem.
cut-classic = Klasyczne
cut-plain = Proste
cut-hex = Sześciokąty
cut-cairo = Pięciokąty
cut-irregular = Nieregularne
cut-whimsy = Z figurkami
tile-count =
    { $count } { $count ->
        [one] kafelek
        [few] kafelki
        [many] kafelków
       *[other] kafelka
    }
piece-count =
    { $count } { $count ->
        [one] element
        [few] elementy
        [many] elementów
       *[other] elementu
    }
with-rotation = { $size }, obroty
with-guests = Wspólnie: { $size }
without-frame = { $size }, bez ramki
with-fuse = { $size }, zlepianie
par = Norma
progress = Postęp
preview = Gotowy obrazek
pull-picture-out = Wysuń gotowy obrazek
put-picture-back = Odłóż z powrotem do panelu
zoom-in = Powiększ
zoom-out = Pomniejsz
fit-all = Pokaż całość
fit-frame = Pokaż ramkę
close-and-back = Przybliż i wróć
solved = Ułożone!
picture-is-whole = Obrazek jest gotowy.
solved-in-par = Bez jednego zbędnego ruchu.
under-par = O { $count } lepiej niż norma!
solved-with-hint = Z małą pomocą.
best-time-yet = To twój najlepszy czas.
next-picture = Następny obrazek
picture-harbour = Miasteczko portowe
picture-window = Witraż
picture-balloons = Balony
picture-reef = Rafa koralowa
picture-cranes = Taniec żurawi
picture-poppies = Maki i lawenda
picture-roosters = Łowickie koguty
picture-town = Pikselowe miasteczko
picture-mosaic = Rzymski ogród
picture-canal = Kanał w Delfcie
picture-quilt = Leśny patchwork
picture-islands = Stara mapa morska
picture-orchard = Sad
picture-mine = Kopalnia
picture-winter = Zimowa wioska
picture-workshop = Warsztat
picture-festival = Święto lampionów
picture-observatory = Obserwatorium
picture-orchard-map = Mapa sadu
picture-mine-map = Mapa kopalni
picture-winter-map = Mapa zimowej wioski
picture-workshop-map = Mapa warsztatu
picture-festival-map = Mapa święta lampionów
picture-observatory-map = Mapa obserwatorium
picture-pasted = Wklejony obrazek
picture-detail = Spod zasłony
picture-gift = Prezent
picture-deleted = Usunięty obrazek
offer-unfinished = Na półce czeka niedokończona układanka z tym obrazkiem.
offer-crop = To panorama. Z jej fragmentu mogą wyjść lepsze puzzle.
mystery = Tajemnica
about-mystery = Obrazek pozostaje ukryty aż do ułożenia.
a-mystery = Tajemnica
rename = Zmień nazwę
puzzle-name = Nazwa układanki
cut-lines = Linie cięcia
watch-again = Powtórka
save-image = Zapisz obraz
image-name = { $title } puzzle
saved-as = Zapisano jako { $file }
saving = Zapisywanie…
saving-file = Zapisywanie pliku { $file }…
quits-after-saving = Piecefall zamknie się, gdy tylko plik zostanie zapisany.
cannot-save = Nie można zapisać { $file }: { $cause }
still-saving = Poprzedni plik jeszcze się zapisuje. Jego okno może być pod tym oknem.
image-too-long = obraz może mieć najwyżej 65 535 pikseli na bok
nothing-to-paste = Nie ma obrazu, pliku ani kodu poziomu do wklejenia. Najpierw coś skopiuj.
cannot-copy = Nic nie skopiowano, bo schowek jest niedostępny. Spróbuj ponownie.

## The table

sort-by-colour = Sortuj według koloru
sort-by-shape = Sortuj według kształtu
edges-only = Pokaż tylko brzegi
tidy = Uporządkuj
gather = Zbierz zaznaczone tutaj
border-closed = Ramka jest zamknięta.
spoken-group = Grupa, liczba elementów: { $count }
spoken-figure = Figurka
spoken-edge-piece = Element brzegowy
spoken-inner-piece = Element wewnętrzny
spoken-place = { $across } w prawo i { $down } w dół od rogu ramki
spoken-place-frameless = { $across } w prawo i { $down } w dół
pieces-left = Zostało
parts = Części
ghost = Blady obrazek w ramce
rotate = Obróć element
rotate-back = Obróć w lewo
new-tray = Nowa tacka
visit-tray = Do tacki i z powrotem na stół
tray-name = Tacka { $number }
tray-name-field = Nazwa tacki
tray-is-empty = Upuść tu elementy albo zaznacz kilka i kliknij przycisk tacki.
tray-piece = Element { $number } na tacce
empty-tray = Wysyp na stół
remove-tray = Usuń tackę
tray-height = Wysokość tacki
tray-scroll = Przewiń tackę
of-the-tray = { $action } w tacce

## Gallery, crop and shelf

gallery = Galeria
today = Dzisiaj
on-this-day = Tego dnia
no-date = Bez daty
by-date = Według daty
by-folder = Według folderu
search-photos = Szukaj: nazwa, folder lub data
no-photo-found = Żadne zdjęcie w albumach nie pasuje do tych słów.
show-all = Pokaż wszystkie ({ $count })
all-pictures = Wszystkie obrazki
other-folders = Inne foldery
browse-folders = Przeglądaj foldery
built-in-pictures = Wbudowane
recent-photos = Ostatnie
forget-photo = Usuń { $file } z listy ostatnich zdjęć
choose-folder = Wybierz folder
parent-folder = W górę
folder-has-no-photos = W tym folderze nie ma zdjęć.
folder-is-in-cloud = Zdjęcia z tego folderu są tylko w chmurze.
crop = Przytnij i obróć
crop-help = Przeciągnij boki lub środek. Strzałki przesuwają kadr, a z klawiszem Shift zmieniają jego rozmiar.
turn = Obróć
whole-photo = Całe zdjęcie
cut-it = Wytnij puzzle
albums = Albumy
add-own-photos = Dodaj własne zdjęcia
about-albums = Dodaj foldery z własnymi zdjęciami, a każdego dnia jedno z nich stanie się układanką. Są tylko odczytywane i opuszczają ten komputer, tylko gdy którąś podarujesz lub udostępnisz.
add-pictures = Dodaj folder Obrazy
add-wallpapers = Dodaj tapety
add-album = Dodaj folder
make-album = Dodaj do albumów
remove-album = Usuń „{ $album }” z listy
remove = Usuń z listy
photo-count =
    { $count ->
        [one] Jedno zdjęcie
        [few] { $count } zdjęcia
       *[other] { $count } zdjęć
    }
looking-for-photos = Szukam zdjęć w „{ $album }”, dotąd: { $count }…
album-is-away = Nie można odczytać „{ $album }”. Czy dysk jest podłączony?
album-is-empty = W „{ $album }” nie ma zdjęć.
album-is-in-cloud = Zdjęcia z „{ $album }” są tylko w chmurze ({ $count }). Aby je układać, włącz w aplikacji chmury przechowywanie ich na tym komputerze.
some-are-in-cloud = Pominięto zdjęcia z „{ $album }”, które są tylko w chmurze ({ $count }).
surprise-me = Zaskocz mnie
not-this-one = Nie to zdjęcie
bring-back = Przywróć pominięte ({ $count })
choosing = Wybieram obrazek…
from-your-albums = Z twoich albumów
todays-jigsaw = Puzzle na dziś
todays-level = Poziom na dziś
jigsaw-of-day = Puzzle z dnia { $date }
taken-on-this-day = Z tego dnia w { $year } roku
taken-on = Zdjęcie z { $date }
streak = { $count } dni z rzędu
days-done = ukończone: { $done } z { $count }
mark-solved = Ułożone
mark-skipped = Pominięte
jigsaw-solved = Puzzle ułożone
jigsaw-under-way = Puzzle z tego dnia są w toku
make-gift = Podaruj
about-gift = Jeden plik, który działa w każdej przeglądarce, bez internetu. Zawiera ten obraz, tak jak jest przycięty i pocięty, oraz twoje słowa: bez miejsca, daty, aparatu i nazwy pliku.
gift-title = Tytuł
gift-message = Powitanie
gift-reveal = Słowa widoczne po ułożeniu
preview-gift = Podgląd w przeglądarce
show-in-folder = Pokaż w folderze
how-to-send = Dołącz go jako plik do e-maila lub czatu. Odbiorca otworzy go w przeglądarce i zagra. iPhone i iPad pokażą tylko kartkę i obraz.
how-to-send-file = Dołącz go jako plik do maila lub wiadomości. Odbiorca otwiera go w Piecefall.
cannot-preview = Nie można pokazać podglądu: { $cause }
cannot-show-folder = Nie można pokazać folderu: { $cause }
save-gift = Zapisz prezent
too-many-for-browser = Przeglądarka obsługuje do 2000 elementów. Ten prezent ma ich więcej, więc odbiorca potrzebuje Piecefall.
greeting = Dla ciebie
to-the-puzzle = Do układanki
web-table = Stół z puzzlami. Strzałki przesuwają, spacja podnosi i odkłada.
web-enlarge = Powiększ lub zmniejsz obraz
web-fit = Pokaż wszystko lub ramkę
web-cut-off = Dotarła tylko część tego prezentu. Pobierz go ponownie albo poproś o niego jeszcze raz.
web-damaged = Tego prezentu nie można ułożyć. Jest uszkodzony albo ta przeglądarka jest za stara.
web-how-to-play = To są puzzle. Aby je ułożyć, otwórz ten plik w przeglądarce, na komputerze lub w telefonie z Androidem.
web-too-large = Te puzzle mają za dużo elementów dla przeglądarki. Aby je ułożyć, otwórz ten plik w grze Piecefall.
web-uncover = Odsłoń obraz
web-cannot-keep = Ta przeglądarka nie może zapamiętać postępu. Po zamknięciu lub odświeżeniu strony puzzle zaczną się od nowa.
web-solved-in = Ułożone w { $time }
a-guest = Gość
the-host = Gospodarz
guests = Goście
solved-together = Ułożyliście to razem!
pieces-joined-by = Połączenia
web-join-title = Układanka dla wszystkich
web-join-words = Zapraszamy do stołu.
web-your-name = Twoje imię
web-not-encrypted = Twoje imię i ruchy zostają w tej sieci i nie są w niej szyfrowane.
web-needs-scripts = Aby zagrać, otwórz ten link w przeglądarce z włączonymi skryptami.
web-joining = Pobieranie układanki…
web-waiting = Gospodarz wybiera układankę. Zostań tutaj, a się pojawi.
web-reconnecting = Brak połączenia ze stołem. Próbuję ponownie… Sprawdź Wi-Fi i czy gospodarz nadal udostępnia stół.
web-moves-lost = Znów jesteś przy stole. Twoje ostatnie ruchy mogły do niego nie dotrzeć.
web-dealt-again = Gospodarz wyłożył na stół nową układankę.
web-full = Wszystkie miejsca przy tym stole są zajęte.
web-removed = Gospodarz usunął cię od stołu.
web-replaced = Twoje miejsce jest otwarte w innej karcie lub przeglądarce.
web-play-here = Graj tutaj
web-stopped = Gospodarz zakończył udostępnianie. Dziękujemy za grę!
web-no-entry = Ten link nie prowadzi już do żadnego stołu. Poproś gospodarza o nowy kod.
web-taken = Ktoś inny pierwszy wziął ten element.
web-trays = Zajrzyj do tacek
web-how-to-turn = Elementy są poobracane. Dotknij elementu lub kliknij go, aby go obrócić.
invite = Zaproś
about-invite = Pozwól innym dołączyć do tej układanki z telefonów.
shared-table = Jeden stół dla wszystkich
title-while-shared = Udostępnione: { $title }
how-to-join = Zeskanuj kod telefonem w tej samej sieci Wi-Fi. Nie trzeba aplikacji ani konta.
about-sharing = Każdy, kto ma kod, widzi ten obraz i może grać. Nic nie trafia do internetu, ale w twojej sieci ruch nie jest szyfrowany.
qr-code = Link jako kod QR
copy-link = Kopiuj link
link-copied = Link skopiowany.
network = Sieć
nobody-yet = Nikt jeszcze nie dołączył.
why-nobody = Jeśli strona się nie otwiera, telefon może korzystać z danych komórkowych lub innej sieci Wi-Fi. Sieć dla gości często oddziela urządzenia. Przeszkadzać może też zapora tego komputera: zezwól na Piecefall lub port { $port }.
guest-is-away = { $name } (poza stołem)
about-removing = Kod się zmieni i stary nikogo nie wpuści. Pozostali goście zostają.
remove-guest = Usuń
stop-sharing = Zakończ udostępnianie
code-and-guests = Kod i goście
share-this-puzzle = Udostępnij układankę
shared-with-nobody = Udostępnione. Brak gości
shared-with = Przy stole: { $names }
shared-with-many = Goście przy stole: { $count }
guests-are-waiting = Czekają: { $count }
share-not-yet = Goście nie zobaczą tej układanki, dopóki jej nie udostępnisz.
share-not-tiles = Dołączyć można do układanki z luźnych elementów, gdzie jest praca dla każdego. Ta składa się z kafelków. Jeśli jest zaczęta, zostanie na półce.
switch-to-pieces = Przełącz na elementy
share-too-many = Przeglądarka obsługuje do 2000 elementów, a ta układanka ma ich więcej. Jeśli jest zaczęta, zostanie na półce.
cut-into-fewer = Potnij na około 1000
share-solved = Ta układanka jest ułożona, więc goście nie mają nic do zrobienia.
share-try-again = Spróbuj ponownie
share-no-network = Ten komputer nie jest w sieci lokalnej. Połącz go z Wi-Fi, którego używają goście.
share-not-local = Stół nie zostanie udostępniony pod adresem { $address }, bo nie jest on lokalny.
share-not-ours = Ten komputer nie ma adresu { $address }.
share-port-in-use = Inny program używa portu { $port }. Wybierz inny albo 0, czyli dowolny wolny.
share-failed = Nie można udostępnić stołu: { $cause }
guests-are-playing = Twoi goście wciąż grają
about-changing-puzzle = Jeśli zaczniesz od nowa lub zmienisz układankę, ta trafi na półkę z ruchami wszystkich. Goście zobaczą inny obraz dopiero, gdy go udostępnisz.
change-puzzle = Zmień układankę
shelf = Półka
shelf-is-empty = Tu czeka każda gra, w której wykonasz ruch, oraz układanka, którą przytniesz lub nazwiesz.
search = Szukaj
nothing-found = Nic na półce nie zawiera tych słów.
order = Kolejność
order-last-played = Ostatnio grane
order-name = Według nazwy
order-progress = Najdalej ułożone
order-size = Największe najpierw
in-progress = Rozpoczęte
finished = Ukończone
delete = Usuń
delete-question = Usunąć tę grę na zawsze?
keep = Zostaw

## Records

records = Rekordy
no-records = Na razie pusto. Ukończ grę, aby ustanowić rekord.
total-puzzles = Ułożone puzzle
total-pieces = Elementy i kafelki
total-time = Czas układania
total-stars = Gwiazdki
total-streak = Dni z rzędu
high-scores = Najlepsze wyniki w grze Połącz 3
feats = Rekordy w „Połącz 3”
feat = Wyczyn
feat-value = Rekord
feat-place = Gdzie
feat-cascade = Najdłuższa kaskada (fale)
feat-move = Najlepszy ruch (punkty)
feat-streak = Najwięcej szybkich ruchów
feat-stage = Najdalszy etap
picture = Obrazek
best-time = Najlepszy czas
fewest-moves = Najmniej ruchów
way-of-playing = Gra
day = Data
help-taken = Ułatwienia
mark-hint = podpowiedź
mark-undo = cofanie
mark-kept-swaps = dowolne zamiany
mark-taken-over = przejęte

## Match-3

classic = Klasyka
quest = Przygoda
levels = Poziomy
level = Poziom
best-score-and-bonus = Najlepszy wynik i premia
daily = Na dziś
mode-endless = Bez końca
mode-thirty-moves = 30 ruchów
mode-two-minutes = 2 minuty
mode-quest-endless = Przygoda bez końca
mode-quest-two-minutes = Przygoda w dwie minuty
earlier-mode = { $mode }, dawne zasady
about-endless = Klasyka: graj, ile chcesz
about-thirty-moves = Jak najwięcej punktów w 30 ruchach
about-two-minutes = Czas biegnie od pierwszego ruchu
about-rush = Działaj szybko i zyskuj czas
tip-for-rush = Zegar rusza z pierwszym ruchem. Co cztery szybkie ruchy rośnie mnożnik, a każdy utworzony kafelek specjalny daje czas.
tip-for-stages = Zdobywaj punkty, by zapełnić pasek i przejść do kolejnego etapu. Nieudany etap zaczyna się od nowa, a wynik zostaje.
stage = Etap { $number }
stage-begins-again = Ten etap się nie udał, więc zaczyna się od nowa. Wynik zostaje.
points-to-go = Jeszcze { $points }
quick-moves = Szybkie ruchy: { $count }
seconds-won = +{ $count } s
points-times = Punkty ×{ $factor }
closing-blast = Wybuch na koniec!
about-quest-endless = Etap za etapem, przez każdy rozdział
about-earlier-endless = Kafelki specjalne, bez zadań
about-level = Poziom { $number } z { $count }
about-daily = Poziom dnia
about-own-level = Z „Moich poziomów”
dealing = Rozdaję…
moves-left = Zostało ruchów
time-left = Zostało czasu
best-score = Rekord: { $score }
best = Najlepszy wynik
score-with-bonus = { $total } (premia { $bonus })
best-score-yet = To twój najlepszy wynik.
reshuffled = Nie było już ruchu, więc kafelki zostały przetasowane. Nic nie tracisz.
in-moves =
    { $count ->
        [one] W jednym ruchu
       *[other] W { $count } ruchach
    }
cheer-1 = Pięknie!
cheer-2 = Wspaniale!
cheer-3 = Znakomicie!
cheer-4 = Lawina!
five-moves-left = Zostało pięć ruchów
last-move = Ostatni ruch
ten-seconds-left = Dziesięć sekund
cannot-fire-here = W tym poziomie nie ma odpalania: ułóż go w trójkę albo zamień z innym specjalnym.
copy-in-format-2 = Ten poziom powstał dla starszych zasad. Edytujesz kopię w formacie 2: z latawcami, odpalaniem i przeszkodami, które zatrzymują spadanie. Oryginał pozostaje bez zmian.
copy-of-first-stage = Edytujesz kopię pierwszej planszy, bez etapów i zegara. Oryginał pozostaje bez zmian.
time-is-up = Koniec czasu!
last-move-made = To był ostatni ruch!
no-move-left = Nie ma już ruchu
out-of-moves = Koniec ruchów
fuse-ran-out = Lont się dopalił
fuse-is-short = Lont zaraz się dopali. Usuń jego kafelek!
final-score = Wynik: { $score }!
pieces-of-prize = Elementy: { $count } z { $all }
more-moves = Jeszcze 5 ruchów, bez gwiazdek
won-with-more-moves = Z dodatkowymi ruchami.
won-taken-over = Przejęte: bez gwiazdek.
level-won = Poziom ukończony!
finale = Cel osiągnięty!
click-to-skip = Kliknij lub naciśnij spację, aby pominąć.
bonus = Premia
so-close = Tak blisko!
percent-done = Zrobione: { $percent }%.
moves-to-spare =
    { $count ->
        [0] W ostatnim ruchu.
        [one] Z jednym ruchem w zapasie.
        [few] Z { $count } ruchami w zapasie.
        [many] Z { $count } ruchami w zapasie.
       *[other] Z { $count } ruchu w zapasie.
    }
stars-need = Dwie gwiazdki, gdy zostanie ruchów: { $two }; trzy, gdy { $three }
stars-while = Wygraj z zapasem { $count }
moves-left-for-stars = Ruchy w zapasie:
deal-can-be-won = To rozdanie da się wygrać.
same-deal = To samo rozdanie
new-deal = Nowe rozdanie
next-level = Następny poziom
watch-win = Pokaż rozwiązanie
winning-line = Rozwiązanie
move-of = Ruch { $number } z { $count }. Przejęcie nie daje gwiazdek.
stop-watching = Zakończ pokaz
pause-watching = Zatrzymaj
watch-on = Odtwarzaj
step = Jeden ruch
take-over = Przejmij
picture-as-jigsaw = Ułóż jako puzzle
deal-unproven = Komputer nie znalazł sposobu na to rozdanie. Może tobie się uda.
no-new-deal = Komputer nie znalazł innego rozdania, które umiałby wygrać.
level-map = Mapa poziomów
chapter = Rozdział { $number }
hard-level = Trudny
pieces-to-go = Gwiazdki do tych puzzli: { $count }
move-count =
    { $count ->
        [one] jeden ruch
        [few] { $count } ruchy
       *[other] { $count } ruchów
    }
idea-orchard = Kafelki specjalne i latawce
idea-mine = Kopanie, klucze i zamki
idea-winter = Grube zasłony i wazy
idea-workshop = Taśmociągi
idea-festival = Lonty
idea-observatory = Portale
opening-orchard = Twój balon ląduje wśród jabłoni. Zbiory się spóźniają i przyda się każda para rąk.
ending-orchard = Ostatnia skrzynka jest na wozie. Za żywopłotem stare tory prowadzą w głąb wzgórza.
opening-mine = Tunele się zawaliły, a krety pogubiły klucze. Głęboko w dole coś błyszczy.
ending-mine = Żyła złota rozświetla całą jaskinię. Zimny powiew wskazuje wyjście.
opening-winter = Wioskę zasypał śnieg, a woda w studni się zepsuła. Święto już jutro.
ending-winter = Wielka choinka świeci. Brakuje tylko prezentów, więc pukasz do drzwi zabawkarza.
opening-workshop = Zabawkarz przysnął, a jego taśmy wciąż pędzą. Nic tu nie zostaje na swoim miejscu.
ending-workshop = Wszystkie zabawki są gotowe. Kolejka wiezie je nad rzekę, a ty jedziesz z nimi.
opening-festival = Tysiąc lampionów, a ktoś za wcześnie odpalił fajerwerki. Uważaj na lonty.
ending-festival = Ostatnia rakieta wybucha w samą porę. Ciepłe powietrze unosi twój balon ponad chmury.
opening-observatory = Tu w górze gwiazdy się poprzesuwały, a dół nie zawsze jest dołem. Uporządkuj niebo.
ending-observatory = Planety ustawiają się w szeregu. Astronom odsuwa się i zaprasza cię do teleskopu.
ending-of-quest = Przez teleskop widzisz całą drogę, aż po jabłonie. Dziękujemy za wspólną podróż.
the-end = Koniec drogi
quest-ended = Przygoda ukończona!
last-level-won = Ostatni poziom wygrany!
levels-still-open = Poziomy do wygrania: { $count }
chapter-ended = Rozdział { $number } ukończony!
stars-to-prize = Gwiazdki do puzzli „{ $title }”: { $count }
prize-is-whole = Obraz jest cały!
prize-is-jigsaw = „{ $title }” jest teraz wśród twoich puzzli.
new-in-chapter = Nowość: { $idea }
next-chapter = Następny rozdział
go-on = Dalej
stars-won = Gwiazdki: { $won } z { $count }
level-on-map = Poziom { $number }: { $title }. Gwiazdki: { $stars }
calendar = Kalendarz
daily-jigsaw = Puzzle dnia
daily-level = Poziom dnia
previous-month = Poprzedni miesiąc
next-month = Następny miesiąc
weekdays = Pn Wt Śr Cz Pt So Nd
short-months = sty lut mar kwi maj cze lip sie wrz paź lis gru
day-with-stars = { $date }. Gwiazdki: { $stars }
month =
    { $month ->
        [1] styczeń
        [2] luty
        [3] marzec
        [4] kwiecień
        [5] maj
        [6] czerwiec
        [7] lipiec
        [8] sierpień
        [9] wrzesień
        [10] październik
        [11] listopad
       *[12] grudzień
    }
month-of-year = { month } { $year }
date =
    { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }

## Goals, and why a hint is good

goal-score = Punkty
goal-collect = Zbierz: { $kind }
goal-crates = Rozbij skrzynie
goal-chains = Zerwij łańcuchy
goal-poison = Usuń truciznę
goal-treasure = Sprowadź skarby na dół
goal-picture = Odsłoń obrazek
goal-urns = Rozbij wazy
goal-fuses = Zgaś lonty
goal-locks = Otwórz zamki
goal-left = { $goal }. Zostało: { $count }
why-wins = Tym ruchem wygrasz poziom.
why-combines = Dwa kafelki specjalne razem działają dużo mocniej.
why-makes-line = Cztery w linii dają kafelek, który czyści całą linię.
why-makes-blast = Kształt L lub T daje bombę, która wysadza kafelki wokół.
why-makes-flyer = Kwadrat z czterech daje latawiec, który leci prosto do celu.
why-makes-prism = Pięć w linii daje pryzmat, który usuwa wszystkie kafelki jednego rodzaju.
why-scores =
    Ten ruch daje co najmniej { $points } { $points ->
        [one] punkt
        [few] punkty
        [many] punktów
       *[other] punktu
    }.
why-collects =
    Tym ruchem zbierzesz { $count } { $count ->
        [one] potrzebny kafelek
        [few] potrzebne kafelki
        [many] potrzebnych kafelków
       *[other] potrzebnego kafelka
    }: { $kind }.
why-crates =
    Ten ruch rozbija { $count ->
        [one] skrzynię
        [few] { $count } skrzynie
        [many] { $count } skrzyń
       *[other] { $count } skrzyni
    }.
why-chains =
    Ten ruch zrywa { $count ->
        [one] łańcuch
        [few] { $count } łańcuchy
        [many] { $count } łańcuchów
       *[other] { $count } łańcucha
    }.
why-poison =
    Ten ruch usuwa truciznę z { $count ->
        [one] jednego pola
        [few] { $count } pól
        [many] { $count } pól
       *[other] { $count } pola
    }, więc tym razem się ona nie rozleje.
why-picture =
    Ten ruch odsłania { $count ->
        [one] jedno pole
        [few] { $count } pola
        [many] { $count } pól
       *[other] { $count } pola
    } obrazka.
why-treasure = Ten ruch sprowadza skarb na sam dół.
why-lowers = Ten ruch przesuwa skarb niżej.
why-cracks = Ten ruch zdejmuje ze skrzyni jedną warstwę.
why-breaks-urn = Ten ruch rozbija wazę.
why-defuses = Ten ruch gasi lont.
why-unlocks = Ten ruch zdobywa klucz, który otwiera zamek.
why-thins-veil = Ten ruch zdejmuje warstwę zasłony.
why-makes-room = Ten ruch usuwa przeszkodę z drogi.
why-fires = Ten ruch odpala kafelek specjalny.
why-prepares = Ten ruch daje teraz niewiele, ale najlepiej przygotowuje następny.

## For screen readers

tiles-board = Plansza z kafelkami
pieces-table = Stół z puzzlami
minimap = Mapa stołu
match3-board = Plansza gry Połącz 3
place = Rząd { $row }, kolumna { $column }
selected = Zaznaczono
tile-home = { $place }: kafelek { $tile }, na swoim miejscu
tile-away = { $place }: kafelek { $tile }
tile-in-block = Część bloku
tiles-swapped = Zamieniono. Na swoim miejscu: { $home } z { $count }
pieces-joined = Pasuje. Ułożono { $percent }
hint-swap = Zamień: { $from } oraz { $to }
hint-fire = Odpal kafelek specjalny: { $place }
hint-pieces = Dwa zakreślone elementy pasują do siebie
no-match = Nie ma trójki
tiles-by-ear = Kafelki mają leżeć według numerów, rząd po rzędzie. Strzałki przesuwają kursor, a spacja na dwóch kafelkach zamienia je.
match3-by-ear = Strzałki przesuwają kursor, Shift ze strzałką zamienia, a H podpowiada.
key-for = { $action }, klawisz { $keys }.
undone = Cofnięto
redone = Ponowiono
move-result =
    { $points } { $points ->
        [one] punkt
        [few] punkty
        [many] punktów
       *[other] punktu
    }. Wynik: { $score }
kind-diamond = diament
kind-shield = tarcza
kind-bow = łuk
kind-dagger = sztylet
kind-golden-dagger = złoty sztylet
kind-poison-dagger = zatruty złoty sztylet
cell-prism = pryzmat
cell-treasure = skarb
cell-stone = kamień
cell-hole = dziura
cell-empty = puste
cell-poison = trucizna
cell-crate =
    { $layers ->
        [1] skrzynia
       *[other] skrzynia z { $layers } warstw
    }
cell-clears-row = linia wzdłuż rzędu
cell-clears-column = linia wzdłuż kolumny
cell-blasts = bomba
cell-flies = latawiec
cell-chained = łańcuch
cell-veiled = zasłona
cell-veil-layers = zasłona z { $layers } warstw
cell-urn = waza ({ $kind })
cell-portal-in = wejście portalu { $name }
cell-portal-out = wyjście portalu { $name }
cell-fuse = lont na { move-count }
cell-belt-right = taśmociąg w prawo
cell-belt-down = taśmociąg w dół
cell-belt-left = taśmociąg w lewo
cell-belt-up = taśmociąg w górę
cell-gold-key = złoty klucz
cell-silver-key = srebrny klucz
cell-copper-key = miedziany klucz
cell-gold-lock = złoty zamek
cell-silver-lock = srebrny zamek
cell-copper-lock = miedziany zamek

## Settings

settings = Ustawienia
display = Ekran
language = Język
system-language = Jak w systemie
interface-size = Wielkość tekstu i przycisków, na ile pozwala okno
animation-speed = Szybkość animacji
reduced-motion = Mniej animacji
full-screen = Pełny ekran
sound = Dźwięk
volume = Głośność
mute = Wycisz
play = Gra
show-clock = Pokazuj zegary
idle-hints = Połącz 3: podpowiadaj po chwili
keep-swaps = Nie cofaj zamian bez trójki
table-for-picture = Stół dobrany do obrazka
table-named = Stół: { $name }
colour-night = Granat
colour-felt = Zielone sukno
colour-wine = Bordo
colour-walnut = Orzech
colour-slate = Grafit
colour-linen = Len
colour-oak = Dąb
colour-billiard = Zieleń bilardowa
saved-in = Gry i ustawienia są zapisywane w folderze { $folder }
kept-copies = { $count ->
    [one] Uszkodzony plik zapisanych gier ({ $size }) jest zachowany razem ze zdjęciami, bo przy naprawie coś przepadło.
   *[other] Stare lub uszkodzone pliki zapisanych gier ({ $count }, razem { $size }) są zachowane ze zdjęciami, bo przy naprawie coś przepadło.
    }
delete-copies-question = { $count ->
    [one] Usunąć ten plik ({ $size }) na zawsze? Twoje gry pozostaną bez zmian.
   *[other] Usunąć te pliki ({ $size }) na zawsze? Twoje gry pozostaną bez zmian.
    }
licences = Licencje

## Help

help = Jak grać
help-tiles = Kliknij dwa kafelki, aby je zamienić, albo przeciągnij jeden na drugi, aż ułożysz cały obrazek. Norma to liczba zamian, w którą warto celować. Zawsze da się ją osiągnąć. Przy zlepianiu pasujące kafelki przesuwają się razem.
help-pieces = Przeciągnij element albo kliknij, aby go podnieść, i kliknij znowu, aby go odłożyć. Pasujące elementy same się łączą. Przeciągnij po pustym stole, aby zaznaczyć kilka, i upuść je na tackę, aby odłożyć je na bok. Powiększaj kółkiem myszy lub rozsuwając palce na ekranie. Stół przesuwaj dwoma palcami lub z wciśniętym prawym przyciskiem. Gdy obracanie jest włączone, element obrócisz prawym przyciskiem lub stuknięciem. Otwarta tacka to mały stół: można w niej zaznaczać, obracać, sortować i łączyć elementy.
help-gifts = Przycisk prezentu zapisuje widoczne puzzle jako jeden plik, z powitaniem i słowami na koniec. Wyślij go, jak chcesz. Działa w przeglądarce, bez instalowania, oraz w Piecefall.
help-sharing = Przycisk Zaproś, obok nazwy, pozwala innym w twojej sieci Wi-Fi dołączyć z telefonów do układanki z elementów. Tylko wtedy Piecefall używa sieci, a z internetu nie korzysta nigdy.
help-classic = Zamień dwa sąsiednie kafelki dwoma kliknięciami lub przeciągnięciem, aby ustawić w linii co najmniej trzy takie same. Każda linia to 10 punktów. Kamienie nigdy się nie ruszają.
help-quest = Osiągnij cele w wyznaczonej liczbie ruchów. Zamień dwa specjalne kafelki, by uzyskać silniejszy efekt. Każdy wbudowany poziom da się wygrać, a cofanie nie zmienia tego, co spadnie.
help-editor = Otwórz go z mapy albo ołówkiem obok przycisku ponownego startu. Boty grają w twój poziom, gdy rysujesz, i oceniają jego trudność. Przekaż go jako plik albo kod w wiadomości.
card-line = Linia
about-line = Powstaje z czterech w linii. Odpalona czyści swój rząd lub kolumnę.
card-blast = Bomba
about-blast = Powstaje z układu L lub T. Odpalona wysadza wszystko wokół.
card-prism = Pryzmat
about-prism = Powstaje z pięciu w linii. Zamień go z kafelkiem, by usunąć cały ten rodzaj.
card-flyer = Latawiec
about-flyer = Powstaje z kwadratu z czterech. Usuwa sąsiadów i leci tam, gdzie cel potrzebuje go najbardziej.
card-firing = Odpalanie
about-firing = Kliknij lub stuknij kafelek specjalny dwa razy albo dwa razy naciśnij Enter, by odpalić go za jeden ruch.
card-falling = Spadanie
about-falling = Przeszkody zatrzymują spadające kafelki. Te zsuwają się bokiem i wypełniają to, co odkopiesz.
card-treasure = Skarb
about-treasure = Usuwaj to, co pod nim, by sprowadzić go na sam dół. Można go też zamieniać.
card-cross = Dwie linie
about-cross = Zamienione ze sobą czyszczą rząd i kolumnę.
card-wide-cross = Linia i bomba
about-wide-cross = Zamienione ze sobą czyszczą trzy rzędy i trzy kolumny.
card-big-blast = Dwie bomby
about-big-blast = Zamienione ze sobą czyszczą pięć na pięć pól.
card-flock = Dwa latawce
about-flock = Zamienione ze sobą stają się trzema.
card-airlift = Latawiec z ładunkiem
about-airlift = Latawiec zamieniony z linią lub bombą zabiera ją ze sobą do celu.
card-conversion = Pryzmat i kafelek specjalny
about-conversion = Każdy kafelek tego rodzaju staje się takim samym specjalnym i wybucha.
card-everything = Dwa pryzmaty
about-everything = Zamienione ze sobą trafiają całą planszę.
card-crate = Skrzynia
about-crate = Traci warstwę za każdą trójkę ułożoną obok i za każde trafienie kafelkiem specjalnym.
card-chain = Łańcuch
about-chain = Trzyma kafelek w miejscu, dopóki nie ułożysz z nim trójki albo go nie trafisz.
card-poison = Trucizna
about-poison = Usuwa ją trójka ułożona obok. Rozlewa się po ruchu, który jej nie usuwa.
card-veil = Zasłona
about-veil = Znika tam, gdzie usuniesz kafelek, i odsłania obrazek.
card-thick-veil = Gruba zasłona
about-thick-veil = Ma dwie lub trzy warstwy. Każdy usunięty na niej kafelek zdejmuje jedną.
card-lock = Klucz i zamek
about-lock = Usuń wszystkie kafelki z kluczem, a otworzą się zamki z tego metalu. Nic innego ich nie otworzy.
card-fuse = Lont
about-fuse = Odlicza z każdym ruchem. Usuń jego kafelek na czas, bo inaczej przegrasz.
card-conveyor = Taśmociąg
about-conveyor = Po każdym ruchu przesuwa swoje kafelki o jedno pole, a ostatni wraca na początek.
card-portal = Portal
about-portal = Kafelek, który do niego wpadnie, wypada z portalu z tą samą literą.
card-urn = Waza
about-urn = Rozbija ją tylko ułożona obok trójka jej rodzaju. Kafelki specjalne nic jej nie robią.
got-it = Rozumiem
skip-cards = Pomiń te karty ({ $count })
invitation = Przygoda to kafelki specjalne i 120 poziomów do przejścia.
try-quest = Wypróbuj Przygodę
specials = Kafelki specjalne
combos = Kombinacje
on-the-board = Na planszy
help-saving = Każdy ruch od razu się zapisuje. Twoje pozostałe gry czekają na półce.
key-arrows = Strzałki
key-space = Spacja, Enter
keys-arrows = Przesuń kursor lub to, co trzymasz
keys-everywhere = Klawisze wszędzie
keys-in-jigsaw = Klawisze w puzzlach
keys-in-pieces = Tylko w stylu „{ style-pieces }”
keys-in-match3 = Klawisze w grze „{ tab-match3 }”
keys-in-editor = Klawisze w edytorze
keys-carry-faster = Przenieś element szybciej
keys-cursor = Przesuń kursor
keys-choose-tile = Zaznacz kafelek lub zamień z nim
keys-swap = Zamień z tym sąsiadem
keys-paint-line = Maluj linię
keys-confirm = Zaznacz, zamień, podnieś lub odłóż
keys-escape = Puść lub zamknij stronę
keys-tab = Przejdź do następnego przycisku
keys-select = Zaznacz element lub wszystkie
keys-trays = Odłóż elementy na tackę
keys-paste = Zagraj w skopiowany obraz, plik lub kod poziomu
keys-paints = Inny element albo jego następna odmiana
keys-erase = Wymaż pole

## When something goes wrong

cannot-open = Nie można otworzyć { $file }: { $cause }
photo-missing = nie ma takiego pliku.
photo-not-a-file = to folder lub urządzenie, a nie plik.
photo-empty = plik jest pusty. Spróbuj skopiować go jeszcze raz.
photo-unreadable = nie da się go odczytać: { $detail }.
photo-not-a-picture = to nie jest obrazek w formacie znanym Piecefall. Wybierz plik JPEG, HEIC, AVIF, JPEG XL, PNG, WebP, GIF, BMP, TIFF lub RAW.
photo-raw = to plik RAW z aparatu, w którym nie ma użytecznego podglądu. Wyeksportuj go jako JPEG i otwórz ten plik.
photo-video = to film, a nie zdjęcie. Zapisz jedną z jego klatek jako JPEG i otwórz ją.
photo-other-format = Piecefall nie otwiera plików { $format }. Wyeksportuj go jako JPEG i otwórz ten plik.
photo-variant = ten plik { $format } zawiera coś, czego Piecefall nie odczytuje: { $variant }. Wyeksportuj go jako zwykły JPEG i otwórz ten plik.
variant-compression = kompresję { $name }
variant-bits = próbki { $count }-bitowe
variant-colours = nietypowy zapis kolorów
variant-other = rzadką opcję swojego formatu
photo-undecodable = ten plik { $format } jest uszkodzony, ucięty lub rzadkiego rodzaju. Skopiuj go ponownie; jeśli inny program go otwiera, wyeksportuj go stamtąd jako JPEG.
photo-too-small = zdjęcie jest za małe (w pikselach: { $width }×{ $height }). Każdy bok musi mieć co najmniej 16 pikseli.
photo-too-many-pixels = zdjęcie jest za duże (w pikselach: { $width }×{ $height }). Limit to 268 megapikseli.
photo-file-too-large = plik jest za duży. Limit to 1 GiB.
photo-out-of-memory = brakuje pamięci na tak duży obraz. Zamknij inne programy albo wyeksportuj go w mniejszym rozmiarze.
photo-cancelled = otwieranie anulowano.
photo-incomplete = Plik { $file } jest niepełny lub uszkodzony, więc może brakować części obrazka.
photo-too-plain = Zdjęcie { $file } jest zbyt jednolite na Kafelki: wszystkie wyglądają tak samo. Wybierz inne zdjęcie albo Elementy.
gift-cut-off = ten prezent dotarł tylko w części. Pobierz go ponownie albo poproś o niego jeszcze raz.
gift-damaged = ten prezent jest uszkodzony. Poproś o niego jeszcze raz.
gift-too-large = ten prezent jest za duży. Limity to 32 MiB, 26 megapikseli, 65 535 pikseli na bok i 1000 znaków wiadomości.
gift-newer = ten prezent zrobiono w nowszej wersji Piecefall. Zaktualizuj grę, aby go otworzyć.
gift-too-plain = obraz jest zbyt jednolity na tyle kafelków: wszystkie wyglądają tak samo. Spróbuj innej liczby albo elementów.
game-unreadable = Nie da się odczytać zapisanej gry „{ $title }”. Pozostałym grom nic się nie stało. Jeśli to układanka, może pomóc ponowne otwarcie jej zdjęcia.
game-gone = Tej gry już nie ma.
job-crashed = W programie Piecefall wystąpił błąd i ostatnie polecenie nie zostało wykonane. Twoje gry na tym nie ucierpiały.
game-unavailable = Tej gry nie da się teraz odczytać. Pozostaje bez zmian.
store-not-saving = Postępy nie są zapisywane, ponieważ { $cause }. Graj dalej: zostaną zapisane, gdy tylko się da.
store-photo-waits = Na dysku brakuje miejsca na zdjęcie nowej układanki, więc nie jest ona jeszcze zapisana. Cała reszta jest.
store-make-room = Miejsce zwolnisz, usuwając układankę z półki.
store-upgrade-waits = Zapisane gry trzeba skopiować i uaktualnić. Musi to poczekać, ponieważ { $cause }. Są nienaruszone, a nowe postępy zostaną zapisane, gdy to się uda.
store-rescue-waits = Zapisane gry są uszkodzone. Ich ratowanie musi poczekać, ponieważ { $cause }. Plik jest nienaruszony, a nowe postępy zostaną zapisane po uratowaniu gier.
store-newer = Gry w folderze { $folder } zapisała nowsza wersja Piecefall, więc zostają bez zmian. Postępy nie będą zapisywane, dopóki nie zaktualizujesz gry.
cause-disk-full = dysk jest pełny
cause-unwritable = nie można zapisywać w { $folder }
cause-locked = inny program używa zapisanych gier w { $folder }
cause-damaged = plik w { $folder } wciąż ulega uszkodzeniu
cause-crashed = w programie Piecefall wystąpił błąd
cause-other = nie można użyć { $folder } ({ $detail })
store-rescuing = Zapisane gry są uszkodzone. Ratujemy to, co da się odczytać…
rescued = Zapisane gry były uszkodzone.
rescued-everything = Zapisane gry były uszkodzone i zostały naprawione. Nic nie przepadło.
rescued-nothing = Nie udało się odczytać żadnej gry ani wyniku.
rescued-whole = Gry zachowane w całości: { $count }.
rescued-shortened = Zachowane bez ostatnich ruchów: { $count }.
rescued-without-photo = Czekają na ponowne otwarcie swojego zdjęcia: { $count }.
rescued-lost = Na pewno utracone: { $count }.
rescued-results = Zachowane wyniki: { $count }.
rescued-lost-notes = Utracone ustawienia i inne drobne wpisy: { $count }.
damaged-file-kept = Uszkodzony plik zachowano jako { $file }. Możesz go usunąć w Ustawieniach.
earlier-rescue-lost = Wcześniejsza naprawa zapisanych gier nie zachowała wszystkiego.
cannot-delete-copy = Nie udało się usunąć uszkodzonego pliku: { $detail }.
no-display = nie można otworzyć okna, bo nie znaleziono ekranu
no-opengl = nie można otworzyć okna, bo brakuje OpenGL 2.0 lub nowszego
no-window = nie można otworzyć okna: { $detail }

## Level files

level-file-missing = nie ma takiego pliku ani wbudowanego poziomu
level-file-too-large = plik przekracza limit 1 MiB
level-file-not-text = plik nie jest tekstem w UTF-8; zapisz go jako UTF-8
level-file-unreadable = nie da się go odczytać: { $detail }
code-cut-off = Ten kod poziomu jest ucięty. Skopiuj go w całości, do ostatniego 0.
code-damaged = Ten kod poziomu jest uszkodzony lub niepełny. Skopiuj go ponownie albo poproś o niego jeszcze raz.
code-too-large = Kod poziomu mieści 4000 znaków, a ten jest za duży. Poziom trzeba przekazać jako plik.
code-newer = Ten kod poziomu pochodzi z nowszej wersji Piecefall. Zaktualizuj grę, aby go otworzyć.
flaw-at-line = wiersz { $line }: { $cause }
flaw-at-cell = { $cause } (pole { $x },{ $y })
flaw-unknown-key = nieznany klucz `{ $key }`; dozwolone są { $known }
flaw-missing-key = brakuje klucza { $key }
flaw-wrong-value = ta wartość tu nie pasuje ({ $detail })
flaw-not-toml = błąd składni TOML ({ $detail })
flaw-newer-format = format { $format } wymaga nowszej wersji gry Piecefall; ta czyta formaty 1 i 2
flaw-bad-format = `format` musi mieć wartość 1 lub 2
flaw-unknown-rules = nieznane zasady { $rules }; wpisz "classic" albo "quest"
flaw-needs-quest = klucz `{ $key }` wymaga rules = "quest"
flaw-needs-key = `{ $key }` wymaga `{ $other }`
flaw-conflicting-key = poziom nie może mieć jednocześnie `{ $key }` i `{ $other }`
flaw-out-of-range = `{ $key }` musi mieć wartość od { $least } do { $most }
flaw-too-long = wartość `{ $key }` jest za długa; limit to { $limit }
flaw-space-in-row = nieznany znak { $symbol } w `{ $key }`; w rzędzie nie może być spacji
flaw-unequal-rows = rzędy mają różną długość: ten { $length }, a pierwszy { $expected }
flaw-too-large = siatka `{ $key }` jest za duża; plansza ma od 3x3 do 16x16 pól
flaw-too-small = siatka `{ $key }` jest za mała; plansza ma od 3x3 do 16x16 pól
flaw-not-board-size = siatka `{ $key }` musi mieć ten sam rozmiar co `board`
flaw-unknown-symbol = nieznany znak { $symbol } w `{ $key }`
flaw-run = stałe kafelki już tworzą linię
flaw-treasure-at-exit = ten skarb jest już na dole
flaw-mark-without-tile = pod znacznikiem musi być zwykły kafelek
flaw-needs-format-2 = { $name } nie występuje w formacie 1; wymaga format = 2
flaw-not-at-rest = na to puste pole od razu spadłby lub zsunął się kafelek; osłoń je od góry
flaw-endless-fall = przez te portale kafelek spadałby bez końca
flaw-urn-kind = rodzaju tej wazy nie ma wśród rodzajów poziomu
flaw-lone-portal = portal potrzebuje jednego wejścia i jednego wyjścia ze swoją literą, obu na planszy
flaw-conveyors-meet = na to pole prowadzą dwie taśmy
flaw-no-key = do tego zamka nie ma klucza z tego samego metalu
flaw-no-move = na tej planszy nie da się rozdać żadnego ruchu
flaw-veil-without-goal = `veil` wymaga celu `picture = true`
flaw-goal-without-moves = poziom z celem wymaga klucza `moves`
flaw-empty-goal = cel niczego nie wymaga
flaw-nothing-for-goal = na planszy nie ma nic dla tego celu (`{ $key }`)
flaw-cannot-collect = nie można zbierać { $symbol }; rodzaje to od 1 do { $kinds }
flaw-stars-decrease = wartości `stars` nie mogą maleć
flaw-stars-out-of-reach = trzech gwiazdek nie da się zdobyć: wymagany zapas ruchów to { $needed }, a największy możliwy to { $most }
flaw-refill-count = liczba napisów w `refill` ({ $given }) różni się od liczby kolumn ({ $columns })
flaw-refill-symbol = nieznany znak { $symbol } w `refill`; użyj cyfr od 1 do 6
flaw-bad-move = błędny ruch { $swap }: { $why }
flaw-refused-move = ruch { $swap } z rozwiązania jest niedozwolony: { $why }
flaw-solution-does-not-win = rozwiązanie nie prowadzi do wygranej
move-malformed = ruch zapisuje się jako x,y-x,y, a odpalenie kafelka specjalnego jako x,y
move-off-board = wychodzi poza planszę
move-after-end = gra już się skończyła
move-not-neighbours = te pola nie stykają się bokiem
move-immovable = na jednym z pól jest kamień albo coś innego, czego nie da się ruszyć
move-no-run = nie tworzy linii
move-first-edition = kafelek specjalny można odpalić tylko na poziomie w formacie 2
move-nothing-to-fire = nie ma tam wolnego kafelka specjalnego

## Quest levels

level-advent-calendar = Kalendarz adwentowy
level-air-mail = Poczta lotnicza
tip-air-mail = Zamień latawiec z bombą lub kafelkiem czyszczącym linię, a zaniesie ten ładunek do celu.
level-airlock = Śluza
level-anchors-aweigh = Kotwica w górę
level-apple-crates = Skrzynie jabłek
tip-apple-crates = Trójka ułożona obok skrzyni ją rozbija. Rozbij wszystkie skrzynie, aby wygrać.
level-apple-tree = Jabłoń
level-assembly-line = Linia montażowa
tip-assembly-line = Po każdym ruchu taśma przesuwa swoje kafelki o jedno pole. Ostatni wraca na początek.
level-attic-window = Okno na strychu
level-bad-apple = Zatrute jabłko
tip-bad-apple = Ułóż trójkę obok trucizny, aby ją usunąć. Rozlewa się po każdym ruchu, który nic z niej nie usunie.
level-better-together = Razem raźniej
level-big-fish = Gruba ryba
level-black-hole = Czarna dziura
level-breaking-ground = Pierwszy wykop
tip-breaking-ground = Przeszkody zatrzymują spadające kafelki. Rozbij skrzynie, a kafelki wsypią się do jaskini.
level-busy-bees = Pracowite pszczoły
level-butterfly = Motyl
level-cargo-boat = Statek towarowy
level-catherine-wheel = Ogniste koło
level-cauldron = Kocioł
level-cave-in = Zawał
level-chessboard = Szachownica
level-clean-sweep = Wielkie porządki
tip-clean-sweep = Cztery w linii dają kafelek specjalny. Ułóż z nim trójkę, a wyczyści cały rząd lub kolumnę.
level-cobweb = Pajęczyna
level-cogwheel = Koło zębate
level-countdown = Odliczanie
level-crown-jewels = Klejnoty koronne
level-diamond-rush = Gorączka diamentów
tip-diamond-rush = Zbieraj kafelki pokazane w zadaniu, układając je w trójki.
level-down-the-chimney = Przez komin
level-dragon-dance = Taniec smoka
level-dragons-hoard = Smoczy skarb
level-drive-belt = Pas napędowy
level-dynamite-store = Skład dynamitu
level-eclipse = Zaćmienie
level-far-islands = Dalekie wyspy
level-firecrackers = Petardy
level-first-frost = Pierwszy szron
tip-first-frost = Gruba zasłona ma dwie lub trzy warstwy. Każdy usunięty z niej kafelek zdejmuje jedną.
level-first-light = O świcie
tip-first-light = Usuwaj kafelki z zasłoniętych pól, aby je odkryć. Odsłoń cały obrazek, a wygrasz.
level-first-spark = Pierwsza iskra
tip-first-spark = Lont skraca się z każdym ruchem. Usuń jego kafelek, zanim licznik dojdzie do zera, bo przegrasz.
level-first-steps = Pierwsze kroki
tip-first-steps = Zamień dwa sąsiednie kafelki, aby ustawić w linii trzy takie same. Zdobądź dość punktów, a wygrasz.
level-folding-fan = Wachlarz
level-frozen-pipes = Zamarznięte rury
level-geode = Geoda
level-golden-dagger = Złoty sztylet
level-golden-key = Złoty klucz
tip-golden-key = Usuń kafelek z kluczem, aby otworzyć zamki z tego samego metalu. Gdy kluczy jest kilka, usuń wszystkie.
level-goods-lift = Winda towarowa
level-grand-alignment = Parada planet
level-grand-finale = Wielki finał
level-grand-gallery = Wielka galeria
level-grinning-skull = Wesoła czaszka
level-harvest-home = Dożynki
level-hourglass = Klepsydra
level-icicles = Sople
level-jam-jars = Słoiki z dżemem
tip-jam-jars = Wazę rozbije tylko trójka jej rodzaju ułożona obok. Kafelki specjalne jej nie szkodzą.
level-labyrinth = Labirynt
level-lantern-parade = Pochód lampionów
level-loading-dock = Rampa załadunkowa
level-locksmith = Ślusarz
level-lovebirds = Papużki nierozłączki
tip-lovebirds = Zamień ze sobą dwa latawce, a wystartują trzy.
level-maiden-flight = Pierwszy lot
tip-maiden-flight = Cztery kafelki w kwadracie dają latawiec. Ułóż z nim trójkę, a poleci tam, gdzie wymaga tego cel.
level-meteor-shower = Deszcz meteorów
level-mine-cart = Wagonik
level-mooncakes = Ciastka księżycowe
level-mother-lode = Złota żyła
level-mulled-wine = Grzane wino
level-night-market = Nocny targ
level-odd-mittens = Różne rękawiczki
level-oil-can = Oliwiarka
level-old-bridge = Stary most
level-open-eye = Czujne oko
level-ore-chute = Zsyp rudy
level-orrery = Planetarium
level-padlock = Kłódka
tip-padlock = Kafelka w łańcuchach nie da się ruszyć. Ułóż z nim trójkę tam, gdzie leży, aby zerwać łańcuch.
level-paint-pots = Puszki z farbą
level-paper-lantern = Lampion
level-pickaxe = Kilof
level-picture-frame = Ramka na obraz
level-pit-props = Stemple
level-poison-well = Zatruta studnia
level-portcullis = Zamkowa krata
level-powder-keg = Beczka prochu
tip-powder-keg = Ułóż kształt L lub T, aby dostać bombę. Ułóż z nią trójkę, a wysadzi kafelki wokół.
level-prize-pear = Gruszka na medal
level-pyramid = Piramida
level-rainbow-maker = Kolory tęczy
tip-rainbow-maker = Pięć w linii daje pryzmat. Zamień go z kafelkiem, aby usunąć wszystkie tego rodzaju.
level-ripe-and-ready = Czas na zbiory
tip-ripe-and-ready = Kliknij dwukrotnie kafelek specjalny, aby odpalić go tam, gdzie leży. Kosztuje to jeden ruch.
level-river-lights = Światła na rzece
level-saturn = Saturn
level-scarecrow = Strach na wróble
level-sewing-machine = Maszyna do szycia
level-short-fuse = Krótki lont
level-side-tunnel = Boczny chodnik
level-skyrocket = Raca
level-slingshot = Kosmiczna proca
level-snapshot = Fotka
level-snowball-fight = Bitwa na śnieżki
level-snowflake = Płatek śniegu
level-snowman = Bałwan
level-staircase = Schody
level-stalactites = Stalaktyty
level-star-chart = Mapa nieba
level-stone-circle = Kamienny krąg
level-sweetheart = Serduszko
tip-sweetheart = Kafelki spadają prosto w dół, mijając dziury w planszy.
level-tea-house = Herbaciarnia
level-telescope = Teleskop
level-temple-gate = Brama świątyni
level-the-loom = Krosno
level-the-moat = Fosa
level-the-vault = Skarbiec
level-the-vice = Imadło
level-thin-ice = Cienki lód
level-three-gates = Trzy bramy
level-toadstool = Muchomor
level-toolbox = Skrzynka narzędziowa
level-toy-train = Kolejka
level-twin-stars = Gwiazdy bliźniacze
level-two-cherries = Dwie wisienki
level-village-fir = Choinka na rynku
level-watchtowers = Wieże strażnicze
level-windfall = Spady
tip-windfall = Usuń kafelki pod skarbem. Zdobędziesz go, gdy dotrze na sam dół swojej kolumny.
level-wishing-well = Studnia życzeń
level-wormhole = Tunel w kosmosie
tip-wormhole = Kafelki wpadają w portal i wypadają z drugiego. Układaj trójki pod wyjściem, aby ściągnąć skarb.
level-wrapped-gift = Prezent z kokardą

## The level editor

level-editor = Edytor poziomów
own-levels = Moje poziomy
no-own-levels = Tu trafiają poziomy, które narysujesz, otworzysz lub wkleisz.
new-level = Nowy poziom
open-level = Otwórz plik
level-files = Pliki poziomów
paste-level-instead = Ten system nie ma okna wyboru plików. Skopiuj plik poziomu w menedżerze plików i naciśnij tu { $keys }.
paste-code = Wklej kod
play-level = Graj
edit-level = Edytuj poziom
edit-a-copy = Edytuj kopię
choose-level = Wybierz poziom do kopii
untitled = Bez tytułu
draft = Szkic
level-by = Autor: { $author }
level-from-code = Z kodu
delete-level-question = Usunąć ten poziom na zawsze?
forget-level-question = Usunąć go stąd? Plik zostanie.
try-level = Wypróbuj
try-and-back = Wypróbuj poziom i wróć do rysowania
about-try = Próba twojego poziomu
back-to-drawing = Wróć do rysowania
save-level = Zapisz plik
copy-code = Kopiuj kod
code-copied = Kod poziomu jest skopiowany. Wklej go do wiadomości; w Piecefall otwiera go { $keys }.
copy-result = Kopiuj wynik
result-copied = Twój wynik jest skopiowany.
daily-result = Piecefall { $day } { $stars } { $moves }, punkty: { $score }
level-reread = Plik { $file } się zmienił i został wczytany ponownie.
level-copied = Inne okno też zmieniło ten poziom, więc pracujesz dalej na kopii. Oba są w Moich poziomach.
drawing-board = Plansza do rysowania
how-to-draw = Kliknij lub przeciągnij, aby malować. Pomaluj pole ponownie, aby je wyczyścić.
how-to-draw-by-keys = Spacja maluje, Delete czyści. Page Up, Page Down i N wybierają, czym malujesz.
tool-brush = Pędzel
tool-fill = Wypełnianie
tool-rectangle = Prostokąt
how-to-fill = Wybierz pole, aby pomalować je i wszystkie takie same obok.
how-to-span = Przeciągnij od jednego rogu do drugiego.
how-to-span-by-keys = Naciśnij spację w jednym rogu, a potem w drugim.
keys-tools = Pędzel, wypełnianie lub prostokąt
show-deal = Pokaż rozdanie
another-deal = Inne rozdanie
scene = Sceneria
duplicate = Powiel
copy-of = { $title } (kopia)
new-draft = Nowy
about-stubborn-cells = Pola w ramkach najbardziej opóźniają wygraną.
about-deadly-cells = Większość przegranych powoduje lont w ramce. Daj mu więcej ruchów lub lepsze miejsce.
cannot-be-played = Nie da się jeszcze grać: { $cause }.
mirror-across = Odbijaj w poziomie
mirror-down = Odbijaj w pionie
palette = Paleta
board-width = Szerokość
board-height = Wysokość
kinds = Rodzaje
fewer = Mniej
more = Więcej
goals = Cele
two-stars = 2 gwiazdki
three-stars = 3 gwiazdki
add-goal = Dodaj cel
drop-goal = Usuń cel
level-title = Tytuł
level-author = Autor
level-tip = Wskazówka pod planszą
eraser = Gumka
about-eraser = Zostawia losowy kafelek. Prawy przycisk robi to samo.
paints-drawn = Losowy kafelek
about-drawn = Każde rozdanie losuje jego rodzaj od nowa.
paint-any-tile = dowolny rodzaj
paint-first-three = diament, tarcza lub łuk
paint-last-three = jeden ze sztyletów
paints-fixed = Stały kafelek
about-fixed = Zaczyna tu w każdym rozdaniu.
paints-hole = Dziura
about-hole = Nadaje planszy kształt. Kafelki przez nią przelatują.
paints-stone = Kamień
about-stone = Nic go nie przesunie ani nie rozbije.
paints-gap = Puste pole
about-gap = Wypełni się, gdy droga zostanie przekopana, więc zamknij je od góry.
about-specials = Kafelek zaczyna jako linia, bomba lub latawiec.
trivial-level = Banalny
easy-level = Łatwy
normal-level = Średni
brutal-level = Morderczy
verdict-pending = …
verdict-flawed = Niegrywalny
verdict-no-goal = Bez końca
verdict-unwon = Brak wygranej
verdict-too-long = Za długi do oceny
make-it-shorter = Daj mniej ruchów lub więcej rodzajów.
given-unproven = Nie znaleziono wygranej na tym poziomie, więc zostanie przekazany bez rozwiązania.
bots-are-playing = Boty właśnie grają.
mend-the-board = Plansza pokazuje, dlaczego.
add-a-goal = Bez celu nie da się go wygrać.
win-it-yourself = Dodaj ruchy albo wygraj samodzielnie.
can-be-won = Na pewno da się go wygrać.
bot-random = Bot losowy
bot-greedy = Bot zachłanny
bot-best = Najlepszy bot
bot-wins = { $bot } wygrywa { $share }. Rozegrane gry: { $games }
tune-for = Dobierz ruchy i gwiazdki
tuning = Szukam liczby ruchów…
cannot-tune = Same ruchy nie wystarczą: bez względu na ich liczbę bot zachłanny wygrywa najwyżej { $percent }% gier. Nic nie zmieniono. Przyjrzyj się polom w ramkach i celom.
tuning-fell-short = Żadna liczba ruchów tego nie daje. Ta jest najbliższa; zmień cele lub planszę, aby się zbliżyć.
tuned-short = To bardzo krótki poziom. Więcej celów, warstw lub rodzajów go wydłuży.

## Duel

duel = Pojedynek
guardians = Strażnicy
bots = Boty
two-people = Dwie osoby
about-guardian = Strażnik rozdziału { $number }
free-duel = Pojedynek z botem
duel-for-two = Pojedynek przy jednym ekranie
help-duel = Grajcie na zmianę na jednej planszy: ty i strażnik, bot albo osoba obok. Broń rani, tarcze dają pancerz, a diamenty ładują moc. Znak zapytania obok przycisku ponownego startu pokazuje wszystkie zasady.
open-lobby = Ustaw pojedynek
begin-duel = Zacznij pojedynek
back-to-duel = Wróć do pojedynku
use-power = Użyj mocy w pojedynku
swap-sides = To samo rozdanie, zamiana stron
rematch = Rewanż
watch-duel = Obejrzyj
duel-again = Pojedynek jeszcze raz
move-of-duel = Ruch { $number } z { $count }
next-opponent = Następny przeciwnik
meet-guardian = Staw czoła strażnikowi
walk-past = Przejdź obok
guardian-on-map = Strażnik: { $name }
about-handicap = Daj silniejszej osobie mniej zdrowia, a szanse się wyrównają.
fighter-name = Imię
health = Zdrowie
less-health = Mniej zdrowia
more-health = Więcej zdrowia
health-against = Zdrowie { $health } i pancerz { $armour } wobec twojego zdrowia { $yours }
power = Moc
your-power = Twoja moc
you = Ty
fox = Lis
hare = Zając
squire = Giermek
knight = Rycerz
champion = Mistrz
about-squire = Robi pierwszy lepszy ruch. Łagodny początek.
about-knight = Robi najlepszy ruch, jaki widzi, i nie pyta, co ci zostawia.
about-champion = Przewiduje twoją odpowiedź i zostawia ci jak najmniej.
your-turn = Twój ruch
turn-of = Gra: { $name }
move-again = Jeszcze ruch!
you-win = Wygrywasz!
wins-duel = { $name } wygrywa!
won-on-health = Ruchy się skończyły, więc rozstrzygnęło zdrowie.
duel-record = Twoje wygrane: { $wins }, przegrane: { $losses }
no-duel-yet = Jeszcze się nie mierzyliście.
opponent = Przeciwnik
duels-won = Wygrane
duels-won-unaided = Wygrane bez pomocy
duels-lost = Przegrane
fighter-state = { $name }: zdrowie { $health }, pancerz { $armour }, trucizna { $poison }
duel-tip = Zaznacz kafelek albo przeciągnij go i przytrzymaj, by zobaczyć, co ruch zrobi na pewno.
at-least = Na pewno: { $effects }
tile-has-no-move = Ten kafelek nie ma ruchu.
how-to-fire = Kliknij go dwa razy, by go odpalić.
way-left = W lewo
way-right = W prawo
way-up = W górę
way-down = W dół
way-fire = Odpal
does-wounds =
    { $count ->
        [one] 1 rana
        [few] { $count } rany
       *[many] { $count } ran
    }
does-pierce = { $count } przez pancerz
does-poison = trucizna { $count }
breaks-armour = kruszy pancerz o { $count }
gains-health = zdrowie +{ $count }
gains-armour = pancerz +{ $count }
gains-charge = moc +{ $count }
gives-charge = moc strażnika +{ $count }
backfires = { $count } wraca przez portal
earns-move = dodatkowy ruch
wins-at-once = wygrywa pojedynek
does-nothing = bez skutku
poison-works = { $name }: −{ $count } od trucizny
fuse-blows = Lont się dopalił!
trick = sztuczka
key-taken-back = { $name } zabiera klucz i zamek się otwiera.
trick-in =
    { $count ->
        [one] Sztuczka za turę
        [few] Sztuczka za { $count } tury
       *[many] Sztuczka za { $count } tur
    }
trick-always = Uwaga: portale
duel-rules = Zasady pojedynku
rule-aim = Gracie na zmianę na jednej planszy. Kto straci całe zdrowie, przegrywa. Usunięte kafelki:
rule-dagger = rani za { $count }.
rule-poison = trucizna { $count }. Po każdej turze ofiary rani ją połowa trucizny.
rule-bow = rani za { $count }, na wylot przez pancerz.
rule-shield = pancerz { $count }, do { $most }. Pancerz przyjmuje wszystkie rany poza tymi od łuku.
rule-diamond = ładuje twoją moc. Jej użycie nie zabiera ruchu.
rule-line = Cztery w rzędzie dają linię.
rule-blast = L albo T daje bombę.
rule-prism = Pięć w rzędzie daje pryzmat.
rule-flyer = Kwadrat daje latawiec.
rule-extra-move = Ruch, który tworzy linię, bombę albo pryzmat, daje kolejny ruch, najwyżej { $count } razy z rzędu. Kafelek specjalny odpalasz dwukrotnym kliknięciem. Pozostawiony może odpalić przeciwnik.
rule-ends = Po { $moves } ruchach wygrywa zdrowszy. Kto rusza się drugi, zaczyna z pancerzem { $armour } i wygrywa remis.
rule-fair = Żaden bot nie widzi, co spadnie. Po pojedynku możesz oddać mu pierwszy ruch w tym samym rozdaniu.

## The powers of a duel

power-in-full = { $name }: { $about } Potrzeba diamentów: { $count }.
power-is-kept = Zdobędziesz ją od strażnika: { $name }.
power-to-win = Nagrodą jest moc { $name }: { $about }
power-was-won = Masz już moc { $name }: { $about }
new-power = Nowa moc: { $name }
power-is-ready = Moc { $name } gotowa: { $about } Naciśnij ją albo U.
power-not-ready = Twoja moc nie jest gotowa.
power-use = Użyj
power-in-effect = Działa
hint-power = To dobra chwila na moc { $name }.
power-bolt = Piorun
about-bolt = Rani za { $count }.
power-mend = Leczenie
about-mend = Leczy { $count } i usuwa całą truciznę.
power-harvest = Żniwa
about-harvest = Rzuca każdym niebieskim sztyletem, a kaskada też się liczy.
power-pickaxe = Kilof
about-pickaxe = Kruszy cały pancerz i rani za { $count }.
power-venom = Jad
about-venom = Dodaje truciznę: { $count }.
power-windup = Sprężyna
about-windup = Daje jeden ruch więcej w tej turze.
power-firework = Fajerwerk
about-firework = Broń z następnego ruchu liczy się podwójnie.
power-eclipse = Zaćmienie
about-eclipse = Chroni przed wszystkim do następnej tury.

## The guardians, their tricks and their lines

quoted = „{ $words }”
guardian-orchard = Stary Łachman
trick-orchard = Każda jego skrzynka daje mu co turę pancerz +{ $count }. Rozbij ją, układając obok.
greeting-orchard = Czterdzieści lat na tym kiju i ani jednego jabłka straty. Wyglądasz mi na bardzo dużą wronę.
taunt-orchard = Do skrzynek z nimi!
groan-orchard = Uwaga na szwy! To moja najlepsza słoma.
triumph-orchard = A sio! I powtórz to innym wronom.
defeat-orchard = Żadna wrona tak nie walczy. Bierz plony i postaw mnie z powrotem.
guardian-mine = Gerta Głębinowa
trick-mine = Póki stoi jej zamek, twoje diamenty ładują jej moc. Usuń klucz albo odczekaj trzy tury.
greeting-mine = Nie widzę cię, ale słyszę diamenty w twoich kieszeniach. Tu na dole wszystkie są moje.
taunt-mine = Klik. Gdzie ja położyłam ten klucz?
groan-mine = Spokojnie, bo strop się zawali!
triumph-mine = Marsz na drabinę. Błyskotki zostają.
defeat-mine = Kopiesz głębiej niż ja. Weź mój kilof, mnie zostały pazury.
guardian-winter = Matka Mętna
trick-winter = Każda fioletowa plama się szerzy i rani cię co turę za { $count }. Usuń ją, układając obok.
greeting-winter = Ropuchy nikt nie prosi na święto. Więc doprawiłam studnię.
taunt-winter = Jeszcze łyżeczka, złotko.
groan-winter = Oj, aż się zwarzyłam.
triumph-winter = Coś zieleniejesz. Do twarzy ci.
defeat-winter = Miejsce przy stole? Dla mnie? To weź mój przepis, tylko nie do zupy.
guardian-workshop = Sir Trybik
trick-workshop = Co trzecią turę zabiera dla siebie kafelki ze swojego taśmociągu.
greeting-workshop = Stój! Tik. Nic nie wyjdzie stąd bez opakowania. Tak. Ty też nie.
taunt-workshop = Dostawa, co do sekundy.
groan-workshop = Zdaje się, że… wypadła mi… sprężyna.
triumph-workshop = Zwrot do nadawcy. Tik.
defeat-workshop = Już… się… zatrzymuję. Weź mój kluczyk. Przekręć go… czasem.
guardian-festival = Iskra
trick-festival = Dopalony lont rani cię za { $count }, a kaskada należy do niej. Usuń jego kafelek na czas.
greeting-festival = To było tylko małe kichnięcie! Ale skoro już się palą, zobaczymy, co potrafią?
taunt-festival = A… a… psik!
groan-festival = Hej! Od huków jestem tu ja.
triumph-festival = Ooo, ale piękny wybuch. Jeszcze raz!
defeat-festival = No dobrze, będę używać chusteczki. Weź moją najlepszą rakietę.
guardian-observatory = Prof. Sowa
trick-observatory = Każda broń usunięta na portalu w czerwonej ramce trafia w ciebie, ktokolwiek ją usunie.
greeting-observatory = Obserwuję cię od sadu. Zaczyna się egzamin końcowy, a ja myślę z wyprzedzeniem.
taunt-observatory = Co wpada, musi wypaść.
groan-observatory = Ciekawe. Tego nie ma w żadnej z moich tablic.
triumph-observatory = Zgodnie z obliczeniami. Możesz podejść do poprawki.
defeat-observatory = Ocena celująca. Niebo jest twoje, a oto jak zgasić słońce.
