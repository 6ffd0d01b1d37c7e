<?xml version="1.0" encoding="UTF-8"?>
<!-- The words that the parser reads, apart from grammar lines. "from > to" entries make a table. -->
<library>
  <words id="directions">
    north > north, n > north, northward > north, northwards > north, northeast > northeast, ne > northeast,
    east > east, e > east, eastward > east, eastwards > east, southeast > southeast, se > southeast,
    south > south, s > south, southward > south, southwards > south, southwest > southwest, sw > southwest,
    west > west, w > west, westward > west, westwards > west, northwest > northwest, nw > northwest,
    up > up, u > up, upstairs > up, upward > up, upwards > up, down > down, d > down, downstairs > down,
    downward > down, downwards > down, in > in, inside > in, indoors > in, out > out, outside > out, outdoors > out
  </words>
  <words id="prepositions">with > using, in > into inside, on > onto upon, under > beneath underneath</words>
  <words id="particles">up, down, on, off, out, away, over, open, shut, apart, loose</words>
  <words id="small">the, a, an, of, and, some, my, your, his, her, its, their, that, this, to</words>
  <words id="the">the, this, that, these, those, some, please, his, her, its, their, your</words>
  <words id="any">a, an, any, either, anything</words>
  <words id="another">another</words>
  <words id="other">other, remaining</words>
  <words id="own">my</words>
  <words id="every">both, each</words>
  <words id="everything">all, everything, every</words>
  <words id="except">but, except, except for, excluding, apart from, other than, but not, save, but leave, bar, minus</words>
  <words id="not">not, anything but, any but</words>
  <words id="one">one, ones</words>
  <words id="of">of</words>
  <words id="owner">s</words>
  <words id="within">in, on, inside, on top of, that is in, that is on, thats in, thats on, which is in, which is on</words>
  <words id="from">from, off, off of, out of, out from, from inside, from in, from on, from off, from out of</words>
  <words id="it">it</words>
  <words id="him">him, he</words>
  <words id="her">her, she</words>
  <words id="them">them, these, those, they</words>
  <words id="that">that, this</words>
  <words id="pronoun-for">he > him, she > her, they > them</words>
  <words id="me">me, myself, self</words>
  <words id="you">you, yourself</words>
  <words id="itself">itself, himself, herself, themselves</words>
  <words id="tens">thirty > 30, forty > 40, fifty > 50, sixty > 60, seventy > 70, eighty > 80, ninety > 90, hundred > 100</words>
  <words id="ordinals">
    first > 1, 1st > 1, former > 1, second > 2, 2nd > 2, third > 3, 3rd > 3, fourth > 4, 4th > 4, fifth > 5, 5th > 5,
    sixth > 6, 6th > 6, seventh > 7, 7th > 7, eighth > 8, 8th > 8, ninth > 9, 9th > 9, tenth > 10, 10th > 10
  </words>
  <words id="last">last, latter</words>
  <words id="then">then</words>
  <words id="again">again, g, repeat, do it again, do that again, once more, try again</words>
  <words id="times">times, turns, time, turn</words>
  <words id="twice">once > 1, twice > 2, thrice > 3, 2x > 2, x2 > 2, 3x > 3, x3 > 3, 4x > 4, x4 > 4, 5x > 5, x5 > 5</words>
  <words id="times-of-day">midnight > 0, 12 midnight > 0, noon > 720, 12 noon > 720, midday > 720</words>
  <words id="halves-of-day">
    am > am, inthemorning > am, pm > pm, intheafternoon > pm, intheevening > pm, tonight > pm, atnight > pm,
    thismorning > am, thisafternoon > pm, thisevening > pm, oclockinthemorning > am, oclockintheafternoon > pm,
    oclockintheevening > pm, oclocktonight > pm, oclock > either
  </words>
  <words id="clock-links">past > +, after > +, to > -, before > -</words>
  <words id="time-units">
    minute > 1, minutes > 1, min > 1, mins > 1, m > 1, hour > 60, hours > 60, hr > 60, hrs > 60, h > 60, day > 1440, days > 1440
  </words>
  <words id="time-shares">half > 0.5, quarter > 0.25</words>
  <words id="roughly">about, around, roughly, approximately, just, another, more</words>
  <words id="state-adjectives">
    open > open, opened > open, closed > closed, shut > closed, locked > locked, unlocked > unlocked, lit > on, lighted > on,
    unlit > off, empty > empty, full > full, filled > full
  </words>
  <!-- How letters sound, for mending a word that was spelt by ear. Vowels go to nothing. -->
  <words id="sounds">
    a >, e >, i >, o >, u >, y >, igh >, ck > k, ch > ch, ce > s, ci > s, c > k, q > k, x > ks, z > s, ph > f, wh > w, wr > r, kn > n,
    mb > m, dg > j, tch > ch
  </words>
  <words id="titles">mr, mrs, ms, dr, prof, st, sgt, capt, lt, col, rev</words>
  <words id="oops">oops, o</words>
  <words id="cancel">cancel, never mind, nevermind, no, none, neither, neither one, nothing, nobody, forget it, stop</words>
  <words id="farewell">bye, goodbye, good bye, farewell, thats all, stop talking</words>
  <words id="yes">yes, y, yeah, yep, aye, sure, ok, okay, certainly, yes please, of course</words>
  <words id="no">no, n, nope, nah, no thanks, no thank you, never</words>
  <words id="hello">hello</words>
  <words id="go-through">Go through</words>
  <words id="order-verbs">tell, ask, order, command, instruct, get, beg</words>
  <words id="order-manners">nicely, politely, kindly, gently, firmly, again</words>
  <words id="order-link">to</words>
  <words id="polite-before">
    please, kindly, i want to, i wanna, i would like to, id like to, i wish to, i need to, i will, ill, i am going to,
    im going to, i try to, try to, try and, attempt to, lets, let us, let me, can i, could i, may i, can you, could you,
    would you, will you, now, just, next, next up, first up, first, also, ok, okay, so, well, hey, i, go and, go ahead and,
    go on and, come and, hurry up and, bend down and, bend over and, lean over and, lean in and, reach out and, reach up and,
    reach down and, reach over and, kneel down and, crouch down and, turn around and, turn round and, cross the room and
  </words>
  <words id="polite-after">please, now, thanks, thank you, for me, too, also, as well, again, first, instead, if you please</words>
</library>
