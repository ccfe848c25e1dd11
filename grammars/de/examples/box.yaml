# Model-written. One sentence a line; {kind} stands for a mention.
any:
  backward: |
    {player} {number} zurück
    {player} {number} felder zurück
    {player} {number} rückwärts
    {player} {number} nach hinten
    {player} geht {number} zurück
    {player} muss {number} zurück
    {player} fällt {number} felder zurück
    {player} rutscht {number} nach hinten
    {player} verliert {number} punkte
    {player} verliert {number} felder
    {player} minus {number}
    {player} {number} retour
    {number} zurück für {player}
    {number} minuspunkte für {player}
    {number} schritte rückwärts für {player}
    setz {player} {number} zurück
    zieh {player} {number} punkte ab
    beweg {player} um {number} rückwärts
    nimm {player} {number} felder weg
    {number} abzug für {player}
    {number} straffelder für {player}
    okay schieb {player} {number} zurück
  forward: |
    {player} {number} vor
    {player} {number} felder vor
    {player} {number} vorwärts
    {player} {number} nach vorne
    {player} geht {number} vor
    {player} rückt {number} vor
    {player} rückt {number} felder vor
    {player} zieht {number} weiter
    {player} darf {number} vor
    {player} kommt {number} felder weiter
    {player} kriegt {number} punkte
    {player} bekommt {number} felder
    {player} plus {number}
    {number} vor für {player}
    {number} punkte für {player}
    {number} schritte vorwärts für {player}
    setz {player} {number} vor
    zieh {player} {number} felder nach vorn
    beweg {player} um {number} vorwärts
    gib {player} {number} punkte
    schreib {player} {number} gut
    okay schieb {player} {number} weiter
  timer: |
    nur timer
    nur den timer
    sei einfach der timer
    mach nur die uhr
    stopp nur die zeit
    nimm einfach die zeit
    spiel nur den zeitnehmer
    nur die sanduhr
    dreh einfach die sanduhr um
    sanduhr ohne karte
    starte die sanduhr
    nur die bombe
    zünd einfach die bombe
    bombe ohne karte
    lass nur ticken
    einfach nur ticken und knallen
    keine karte nur die zeit
    die karte lesen wir selbst mach die uhr
    wir brauchen nur eine stoppuhr
    timer an
    okay lass die zeit laufen
    ohne aufgabe zünden
