<?xml version="1.0" encoding="UTF-8"?>
<!-- The word classes of the rules in this folder. A world may add to any of them. -->
<library>
  <words id="comment-marks">*, #, //</words>

  <!-- Words that add nothing -->
  <words id="filler-before">
    um, umm, uh, uhh, er, erm, hm, hmm, hmmm, ah, aha, oh, ooh, huh, eh, wow, oops, ugh, argh, lol, right, alright,
    all right, alrighty, okey, k, fine, yes, yeah, yep, sure, cool, great, good, nice, anyway, anyways, actually, basically,
    really, simply, maybe, perhaps, probably, possibly, definitely, certainly, obviously, honestly, finally, lastly,
    firstly, secondly, afterwards, after that, after this, first of all, for starters, to start, to begin with, at last,
    meanwhile, in that case, this time, for now, once again, again, but, or, then, and, pls, plz, i think, i guess,
    i suppose, i reckon, i believe, i mean, i meant, i meant to, i said, i decide to, i decided to, ive decided to,
    i have decided to, i choose to, i intend to, i plan to, i proceed to, i begin to, i start to, i continue to, i have to,
    i must, i gotta, ive got to, i got to, i should, i shall, id better, i had better, i better, id love to,
    i would love to, id rather, i would rather, id like you to, i would like you to, i want you to, i need you to,
    i am gonna, im gonna, imma, i am trying to, im trying to, i am about to, im about to, i suppose i could,
    i guess i could, maybe i could, perhaps i could, i might as well, i may as well, might as well, may as well, we,
    we should, we will, well, we need to, we have to, we must, we want to, can we, could we, shall we, you, you should,
    you need to, you must, you will, youll, u, can u, gonna, gotta, wanna, want to, need to, have to, going to, got to,
    would like to, trying to, decide to, proceed to, begin to, start to, continue to, better, lemme, how about, how about i,
    how about we, how about you, what about, why not, why dont i, why dont we, why dont you, time to, its time to,
    it is time to, be sure to, make sure to, make sure you, remember to, dont forget to, do not forget to, see if i can,
    see if you can, see if we can, help me, help me to, allow me to, would you mind, do you mind, mind if i,
    do you mind if i, is it ok if i, have a go at, start by, begin by, my character, the player, make me, have me, no wait,
    hang on, hold on, on second thought, on second thoughts, sorry, thanks, having done that, having done so, that done,
    with that done, once done, following that, from there, at this point, to finish, last, last of all, second, third,
    subsequently, afterward, after which, in addition, additionally, i recommend you, i suggest you, you can, you could,
    you may, you might want to, you have to, youll need to, you will need to, you ought to, youll want to, you are to,
    feel free to, be so kind as to, do me a favour and, do me a favor and, get down on my knees and, get on my knees and,
    get on the floor and, stoop down and, stop and, turn and, plz can i, if you can, if i can, if possible, if you would,
    if you could, when you can, when you are ready, when youre ready, come on, cmon, oh come on, guess, guess ill,
    think ill, for gods sake, for goodness sake, for heavens sake, for crying out loud, for petes sake, ffs, omg, dude,
    seriously, damn it, dammit, ugh fine, yo, now then, right then, ok then, like, im just gonna, hurry up,
    first things first, while im at it, while youre at it, while im here, while you are there, while youre there,
    once there, once inside, once youre there, when you get there, before anything else, before that, i think its time to,
    i feel like i should, it might be a good idea to, it seems i should, it looks like i need to, looks like i need to,
    i really should, id quite like to, i would quite like to, i ought to, we ought to, i attempt to, i try and, i go and,
    i told you to, i asked you to, i just want to, all i want is to, i prefer to, id prefer to, im ready to, i am ready to,
    i dare to, i manage to, i hope to, im hoping to, i was hoping to, i was wondering if i could,
    i was wondering if you could, do you think you could, any chance you could, is there any chance you could,
    would it be possible to, be a dear and, take a moment to, take a second to, take the time to, walk over and,
    go over and, come over and, step forward and, step closer and, lean down and, lean forward and, reach in and,
    reach inside and, get down and, squat down and, stoop and, bend and, take a deep breath and, stand on tiptoe and,
    no i meant, no i mean, no i said, no just, no please, i meant to say, what i meant was, what i mean is, again i say,
    i already told you, i told you, i already said, like i said, as i said, i keep telling you, for the last time,
    one more time, once more, ill say it again, all right then, very well, fair enough, why not just, how about just,
    you know what, you know, tell you what, i tell you what, guess what, i know, i dont care, right you are, go ahead,
    here goes, here we go, what the heck, what the hell, for the love of god, i fancy, id fancy, id quite fancy, i quite fancy,
    i reckon ill, im off to, i am off to, off to, lets go and, i dare you to, i command you to, i order you to, btw, tbh, kk,
    idk, well then, while im there, in the meantime, before i forget, i should like to, we should like to,
    i should very much like to, i rather think ill, i think i shall, be so good as to, would you be so kind as to,
    would you be so good as to, might i, action, command, player, my action, next action, i choose, next step, my move,
    my next move, wait actually, lowkey, literally, totally, kinda, tryna, finna
  </words>
  <words id="filler-after">
    pls, plz, thx, ok, okay, then, though, anyway, maybe, perhaps, already, next, lol, haha, i guess, i think, i suppose,
    or something, somehow, if i can, if you can, if we can, if possible, if i may, if you would, if you dont mind,
    if needed, if necessary, if thats ok, would you, will you, could you, can you, shall we, why not, of course, at last,
    after all, this time, one more time, once more, another time, a second time, right now, just now, right away,
    straight away, at once, immediately, for now, for a start, to start with, to begin with, myself, for myself, for us,
    damn it, dammit, really, actually, finally, either, all the same, like i said, by myself, on my own, you idiot,
    you moron, you fool, you stupid game, you stupid thing, you dumb game, stupid game, for gods sake, for goodness sake,
    for crying out loud, ffs, omg, ugh, dude, i said, real quick, for starters, last, afterwards, afterward, after that,
    then please, while im at it, while youre at it, while im here, if you could, if you will, if thats alright,
    if its not too much trouble, when you can, when you get a chance, when youre ready, why dont you, why dont we, i reckon,
    i hope, or whatever, and stuff, for once, at least, anyhow, yourself, yet again, rn, atm, tho, btw, tbh, lmao,
    at the moment, currently, exactly, if youd be so kind, would ya, will ya, yeah, eh, at present, just at present,
    at this point, if you would be so kind, if youd be so good
  </words>
  <words id="filler-within">
    also, just, now, then, please, maybe, really, actually, simply, right, straight, directly, again, all the way, way,
    on over, over, on, back, further, farther, ahead, forward, off, around, round, about, out, up, down
  </words>
  <words id="speaker">i, we, you, im, i am, we are, were, youre, you are, ive, i have, weve, we have, i had, i was, i just</words>
  <words id="interjections">
    ok, okay, k, alright, all right, right, fine, cool, great, good, nice, well, so, anyway, sure, interesting, i see, got it,
    of course, oh no, lets see, let me see, let me think, whatever, weird, strange, odd, testing, nevermind, never mind, nvm,
    forget it, seriously, really, boring, bored, lame, neat, sweet, sigh, uh oh, idk, dunno, i dunno, i dont know, please,
    okay then, finally, at last, indeed, makes sense, thats it, rats, shoot me, brb, afk, whoops, perfect, lovely, gross,
    oopsie, one sec, one moment, just a sec, pardon, pardon me, i beg your pardon, beg pardon, come again, say what, wait what,
    my mistake, my bad, my fault, no matter, oh bother, dear me, goodness me, good heavens, there we are, there we go,
    thats better, that worked
  </words>
  <!-- Those that can mean nothing else, and so may stand before or after a command. -->
  <words id="exclamations">
    um, umm, uh, er, erm, hm, hmm, hmmm, ah, aha, oh, ooh, huh, eh, wow, whoa, ugh, argh, lol, haha, phew, yay, oh well,
    oh dear, hm ok, oh ok, meh, ouch, ow, oof, yikes, eek, eww, ew, yuck, yum, yummy, awesome, woohoo, hooray, hurray, bah,
    geez, jeez, gosh, omg, oh god, oh my, oh boy, aw, aww, hah, hehe, lmao, rofl, come on, oh come on, cmon, um ok, hmph, pfft,
    mmm, mm, ahh, ahem, oh really, good grief, fair enough, gotcha, gah, agh, arg, urgh, bleh, blah, blah blah, grr, blimey,
    crikey, golly, gee, goodness, oh my god, oh my gosh, my god, holy cow, good lord, oh man, oh crap, oh great, darn it, drat,
    btw, tbh, smh, hm right, ha, heh, yippee, whee, ta da, voila, bingo, eureka, excellent, brilliant, wonderful, amazing,
    good job, well done, thank god, thank goodness, no worries, oh yeah, oh wow, uh huh, welp, sheesh, yum yum, nom nom, bruh,
    bro, oml, ikr, yay me, woo, woot, dang, gee whiz
  </words>
  <!-- With no letter doubled. Any may be drawn out, as in "arrrgh". -->
  <words id="cries">ah, argh, agh, arg, aw, bah, bleh, eh, er, erm, ew, gah, gr, ha, hm, meh, oh, ow, pft, ugh, uh, um, urgh, wow, yay</words>
  <words id="padding">even, actually, literally, basically, totally, honestly, seriously, lowkey, um, uh, er, erm, the heck, the hell, on earth</words>
  <words id="outbursts">oh, holy, for, good, great, sweet, what a, what the, this is, thats, that is, that was, im so, well, ok, okay, my, dear</words>
  <words id="chat-verbs">i, what, whats, where, who, how, is, are, do, can, no, yes, show, list, see, tell, give, need, want, help, have, wait, sorry, damn, wtf, ugh, yawn</words>
  <words id="urgings">just, please, now, so, lets, let me, ill, i will, i want to, can you, can i, could you, ok, okay</words>
  <words id="governors">
    to, i, you, we, he, she, they, it, who, that, which, can, could, may, might, must, shall, will, do, does, did, cannot, id, hed,
    shed, theyd, the, a, an, my, your, his, her, their, some, of, for, from, about, than, rather, nobody, none, nothing, one, rarely,
    seldom, hardly, barely, scarcely, say, says, said, word, words, me, him, them, us
  </words>
  <words id="feelings">
    hungry, thirsty, tired, sleepy, cold, hot, scared, afraid, frightened, bored, curious, ready, done, happy, sad, angry,
    starving, freezing, exhausted, nervous, fine, ok, okay, here, back
  </words>
  <words id="sequels">having done that, having done so, after that, after this, that done, with that done, once done, when done, afterwards, next, finally, lastly</words>
  <words id="assurances">make sure, make certain, make it so, ensure, be sure, see to it, assure</words>
  <words id="wanted-states">
    open > open, opened > open, ajar > open, closed > close, shut > close, locked > lock, unlocked > unlock, on > switch on,
    off > switch off, lit > light
  </words>
  <words id="obligations">should, must, needs to, need to, has to, have to, ought to, is to, are to</words>
  <words id="compass">north, south, east, west, northeast, northwest, southeast, southwest, upstairs, downstairs, outside, indoors, outdoors</words>
  <words id="switchings">on, off</words>
  <words id="copulas">is, are, looks, look, seems, seem, appears, might, may, could, must, has, sounds, smells, needs</words>
  <words id="heights">up, down</words>
  <words id="climbings">ascend > up, descend > down</words>
  <words id="boardings">in, into, inside, on, onto, aboard</words>
  <words id="place-adverbs">back, inside, return</words>
  <words id="fetchings">take, get, grab, fetch, retrieve, remove, pull, pick, pick up, bring, collect, recover</words>
  <!-- Real words, which are never mended as typos, and text-speak. -->
  <words id="spellings">
    threw > through, under neath > underneath, be hind > behind, r > are, ur > your, yer > your, wut > what, wot > what,
    were is > where is, wear is > where is, were am > where am, wear am > where am, whit > with, wit > with, wiv > with,
    form > from, fro > from, abt > about, bout > about, da > the, tha > the, thee > the, an then > and then, than > then,
    n then > and then, pic up > pick up, lookit > look at, luk > look, ware > wear, reed > read, clime > climb,
    brake > break, poor > pour, pore out > pour out, peak > peek, through away > throw away, turn of > turn off,
    switch of > switch off, go too > go to, talk too > talk to, gimme > give me, p u > pick up, pu > pick up, b4 > before,
    thru > through, outof > out of, wats > whats, wat > what, wher > where, talk yo > talk to, go 2 > go to,
    wave bye > wave goodbye, disactivate > deactivate, desactivate > deactivate, watch around > look around,
    see around > look around, outta > out of, inta > into
  </words>
  <words id="likewise">and, then, now, next, also, too, well, instead</words>

  <!-- Other forms of verbs. An entry of "…-stems" says what may replace an ending. -->
  <words id="past">
    took > take, taken > take, got > get, gotten > get, gave > give, given > give, went > go, gone > go, ate > eat,
    eaten > eat, drank > drink, drunk > drink, wore > wear, worn > wear, threw > throw, thrown > throw, sat > sit,
    stood > stand, lain > lie, laid > lay, left > leave, lit > light, held > hold, hung > hang, broke > break,
    broken > break, spoke > speak, spoken > speak, said > say, told > tell, ran > run, swam > swim, sang > sing,
    rang > ring, dug > dig, hid > hide, hidden > hide, slept > sleep, woke > wake, felt > feel, smelt > smell,
    shook > shake, blew > blow, bought > buy, brought > bring, caught > catch, stole > steal, rode > ride, drove > drive,
    wrote > write, tore > tear, struck > strike, stuck > stick, swung > swing, slid > slide, fed > feed, paid > pay,
    knelt > kneel, bit > bite, shown > show, crept > creep, flung > fling, wound > wind, spun > spin, did > do, had > have
  </words>
  <words id="past-stems">
    ed > e|, ied > y, bbed > b, dded > d, gged > g, lled > l, mmed > m, nned > n, pped > p, rred > r, tted > t
  </words>
  <words id="ongoing">lying > lie, tying > tie, untying > untie, singing > sing, swinging > swing</words>
  <words id="ongoing-stems">ing > e|, bbing > b, dding > d, gging > g, lling > l, mming > m, nning > n, pping > p, rring > r, tting > t</words>
  <words id="habitual">has > have</words>
  <words id="habitual-stems">s >, es >, ies > y</words>

  <!-- Things, places and prepositions -->
  <words id="determiners">the, a, an, my, your, his, her, their, this, that, these, those, some, it, them, him, all, both, everything</words>
  <words id="body-owners">my, your, the, a, one, both, both my, both of my, two, my own, bare</words>
  <words id="body-adjectives">bare, own, left, right, free, other, two, whole, index, little</words>
  <words id="hands">hand, hands, finger, fingers, fingertips, fingernail, fingernails, nails, thumb, arm, arms, fist, fists, palm, knuckles</words>
  <words id="body">
    head, face, hair, neck, shoulder, shoulders, back, chest, waist, belt, wrist, wrists, elbow, body, self, leg, legs, knee,
    knees, foot, feet, toe, toes, heel, ankle, eye, eyes, ear, ears, nose, mouth, lips, teeth, tongue, weight, strength, hip,
    hips, forehead, chin, cheek, lap, belly, stomach, tummy, thigh, shin, bottom, backside, elbows, heels, ankles, forearm,
    throat
  </words>
  <words id="surroundings">
    floor, ground, wall, walls, ceiling, corner, room, area, place, side, middle, centre, center, middle of the room,
    centre of the room, center of the room, corner of the room, side of the room, end of the room, back of the room,
    far wall, far side, far end, far corner, other side, left, right, back, distance, sky, air
  </words>
  <words id="whereabouts">here, there, over there, over here, right here, right there, in here, in there, up there, down there, up here, down here, from here, from up here, from down here, nearby, around here, in front of me</words>
  <words id="beside">
    by, near, beside, next to, close to, nearest, closest to, alongside, in front of, behind, above, over, below, under, beneath, underneath, against, opposite, across from, outside,
    to the left of, to the right of, left of, right of, on the left of, on the right of, on the left side of,
    on the right side of, adjacent to, in back of, between, facing
  </words>
  <words id="relatives">that, which, who, that is, thats, which is, who is, whos, that are, which are, that was, which was</words>
  <words id="postures">
    sitting, lying, laying, resting, standing, hanging, placed, located, left, kept, stored, hidden, leaning, perched, stuck,
    mounted, parked, growing, floating
  </words>
  <words id="like-in">in, into, in to, inside, inside of, within, in side, down in, down into, back in, back into, in the middle of, in the bottom of</words>
  <words id="like-on">on, onto, on to, upon, atop, atop of, on top, on top of, ontop, ontop of, on the top of, up on, up onto, down on, down onto, over on, back on, back onto</words>
  <words id="like-from">from, off, off of, off from, from off, from off of, out of, out from, outta, from out of, from within, from inside, from inside of, from on top of, from the top of, from atop, up from, up off, away from, of</words>
  <words id="like-to">to, unto, toward, towards, over to, up to, down to, across to, back to, on to, onto, out to, 2</words>
  <words id="like-through">thru, though, trough, thro, out through, in through, back through, on through, via, out of, out</words>
  <words id="weak-prepositions">at, to, on, upon, of, for, from, with, in, into, about, over, up, out, through, towards, toward, around</words>
  <words id="ways">way, exit, path, road, passage, passageway, corridor, hallway, track, trail, lane, street, route, tunnel, doorway, door, stairs, staircase, steps, ladder</words>
  <words id="go-verbs">
    go, walk, run, head, move, step, come, travel, proceed, hurry, stroll, wander, make my way, venture, navigate,
    make your way, find my way, find your way, tiptoe, sneak, creep, crawl, dash, rush, sprint, jog, march, stride, saunter,
    amble, trot, trudge, hike, scurry, scramble, clamber, hasten, limp, shuffle, stagger, stumble, plod, skip, nip, advance,
    flee, retreat, work my way, pick my way, feel my way, set off, set out, press on, push on, move on, forge ahead, charge,
    delve, stomp, storm, toddle, potter
  </words>
  <words id="put-verbs">
    put, place, set, stick, slip, slide, pull, pop, hang, wrap, drape, throw, tie, fit, hold, press, push, lay, wear, shove,
    sling, loop, wind, strap, fasten, toss
  </words>
  <words id="placings">
    put, place, set, drop, lay, leave, stick, hang, stow, store, stash, tuck, insert, move, return, throw, toss, pour, give, hand,
    offer, show, tie, use, unlock, lock, open, fill
  </words>
  <words id="shiftings">push, pull, move, slide, shift, tilt, turn, twist, rotate, spin, bend, nudge, drag, roll, swing, press</words>
  <words id="spots">in, into, inside, on, onto, to, at, with, under, underneath, beneath, behind, through, over</words>
  <words id="list-verbs">take, get, grab, pick up, examine, x, look at, wear</words>
  <words id="look-verbs">look, l, read, describe, see, check, peek, peer, glance, have a look, take a look, find out, any idea, remind me, id like to know, tell me, show me, i wonder, do you know, i want to know, i need to know, know</words>
  <words id="question-words">who, whos, whose, what, whats, where, wheres, when, why, how, hows, which, is, are, was, were, do, does, did, have, has, can, could, may, will, would</words>
  <words id="states">open, opened, closed, shut, locked, unlocked, on, off, lit, unlit, working, running, empty, full</words>
  <words id="hiding-places">under, underneath, beneath, below, behind</words>
  <words id="asking-words">what, whats, who, whos, whose, which, how, hows, is, are, does, has, can, was</words>
  <words id="enquiries">can i, could i, may i, might i, what is, what are, whats, who is, who are, whos</words>
  <words id="women">woman, lady, girl, old woman, old lady, little girl, young woman, young lady, lass, madam</words>
  <words id="men">man, guy, boy, gentleman, old man, old guy, little boy, young man, fellow, bloke, dude, lad, chap</words>
  <words id="inscriptions">writing, words, text, inscription, lettering, letters, print, label, engraving, markings, marks, picture, details, name</words>
  <words id="light-verbs">
    make, tell me, remember not, imagine, save the, save that, save him, save her, save them, save me, save myself, cast a,
    cast an, cast my, cast your
  </words>
  <words id="light-actions">have, take, do, get, grab, sneak, give it</words>
  <!-- Never a word that could be a thing, as in "take a ring" or "get a light". -->
  <words id="light-nouns">
    look, peek, peer, glance, search, check, scan, feel, sniff, smell, taste, listen, read, skim, browse, sit, lie, climb, swim, jump,
    dance, chat, talk, rest, wait, rummage, dig, push, pull, tug, poke, prod, drink, sip, swig, bite, nibble, walk, run, wander, nap,
    gander > look, glimpse > look, squint > look, nose > look, nosey > look, peep > look, inspection > inspect, examination > examine,
    natter > talk, chinwag > talk, gossip > talk, word > talk, conversation > talk, discussion > talk, load of > examine,
    load off > sit, seat > sit, pew > sit, lie down > lie, sit down > sit, trip > go, stroll > go, tour > explore, whiff > smell
  </words>
  <words id="brief">quick, little, good, long, nice, big, small, proper, brief, careful, thorough, close, closer, deep, wee, bit of a, second</words>
  <words id="backdrop">floor, floors, floorboards, ground, wall, walls, ceiling, roof, sky, air</words>
  <words id="flights">stairs, staircase, stairway, steps, ladder</words>
  <words id="participles">hung, set, put, laid, held, bound, wound, strung, slung, built, caught, sat, stood, drawn, written, made, found, left, kept, hidden, stuck</words>
  <words id="participle-endings">ing, ed</words>
  <words id="epithets">
    big, little, small, large, tiny, huge, old, heavy, strange, weird, odd, funny, mysterious, nice, lovely, pretty, ugly,
    stupid, silly, damn, damned, darn, bloody, blasted, stinking, poor, good, trusty, new, whole, entire, nearby, nearest,
    todays, yesterdays, cute, lousy, freaking, frickin, fucking, goddamn, wretched, same, aforementioned, fricking, friggin,
    flipping, effing, dang, dumb, useless, rotten, cursed, accursed, infernal, confounded, comfy, comfortable, cosy, cozy,
    creepy, spooky, scary, curious, interesting, suspicious, peculiar, beautiful, handsome, fine, wonderful, precious,
    delicious, tasty, yummy, friendly, grumpy, dear, kind, handy, useful, massive, giant, enormous, great, stinky, nasty,
    horrible, awful, annoying, pesky, stubborn, innocent, lone, lonely, very, said
  </words>
  <words id="samplings">taste, smell, sniff, sip, drink, lick, sample</words>
  <words id="cleanings">wipe, brush, clean, scrape, shake, blow, rub, sweep, wash, dust, scrub</words>
  <words id="dangling">through, under, underneath, beneath, behind, over, across, in, inside, on</words>
  <words id="unplacing">
    eat, drink, read, examine, x, look at, study, inspect, search, open, close, shut, take, grab, pick up, wear, put on,
    turn on, turn off, switch on, switch off, get, unlock, look in, light
  </words>
  <words id="links">
    and, or, then, of, to, in, into, inside, on, onto, upon, at, with, using, by, from, off, out, under, underneath, beneath,
    behind, over, through, across, against, around, toward, towards, near, beside, about, up, down, the, my, your, his, her,
    this, that, these, those, is, are
  </words>
  <words id="adjunct-words">
    a, an, as, like, for, by, and, so, very, really, real, nice, good, all, one, some, just, only, once, while, until, till, before,
    after, because, since, first, style, times, way, enough, too, more, even, right, straight, still, every, how, where, what, i, it,
    you, we, he, she, they, myself, yourself, during, despite, along, among, past, beyond, than, upside, face, head, hand, side
  </words>
  <!-- A command that has one of these is doubted even if it makes sense. -->
  <words id="back-references">its</words>
  <words id="subjects">i, id, ill, im, we, wed, lets, i would, i will, i am, can i, could i, you</words>
  <words id="softeners">really, just, also, now, then, simply, quite, actually, probably, definitely, still, only, very much, do</words>
  <words id="articles">a, an, the, my, your, some</words>
  <words id="waits">
    wait, wait here, z, stay, stay here, rest,
    hang around, hang about, stick around, sit tight, linger, stand still, stand here, wait around, sit and wait, pause,
    idle, loiter
  </words>
  <words id="fastenings">tie, attach, fasten, connect, bind, hitch, fix, hook, plug, join</words>
  <words id="tool-verbs">hit, attack, strike, break, smash, cut, slice, pry, open, unlock, lock, light, burn, dig, clean, rub, wipe, fix, mend, poke, fill</words>
  <words id="kind-nouns">
    light > light, lights > light, food > edible, snack > edible, drink > liquid, liquid > liquid, container > container,
    person > person, someone > person, somebody > person, stranger > person, seat > enterable, vehicle > vehicle,
    door > door, doorway > door, clothes > wearable, clothing > wearable
  </words>
  <words id="sizes">big > large, large > big, huge > big, little > small, small > little, tiny > small</words>
  <words id="lids">lid, cover, cap, top, flap, door</words>
  <words id="handles">handle, knob, doorknob, latch</words>
  <words id="features">
    lock, keyhole, hinge, hinges, leg, legs, frame, base, back, front, side, sides, top, bottom, surface, edge, edges, outside,
    rim, label, pocket, pockets, face, eyes, hair, hands, clothes, clothing, outfit, expression, body, shape, colour, color,
    page, pages, cover, title
  </words>
  <words id="inspections">examine, x, look at, look, l, inspect, check, study, search, feel, touch, look in, smell, read</words>
  <words id="few">
    a couple of > 2, a couple > 2, couple of > 2, couple > 2, the couple of > 2, a few > 3, a few of > 3, few > 3,
    a handful of > 3, a bunch of > 3, several > 3, several of > 3, half a dozen > 6, a dozen > 12, a single > 1, just one > 1,
    only one > 1, just two > 2
  </words>
</library>
