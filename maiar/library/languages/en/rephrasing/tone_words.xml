<?xml version="1.0" encoding="UTF-8"?>
<!-- The word classes for how a command is put: in what manner, and whether it is meant at all. -->
<library>
  <!-- Manner. The right side is what a world asks for, as in manner('quietly'). -->
  <words id="manners">
    carefully > carefully, cautiously > carefully, gingerly > carefully, warily > carefully, safely > carefully,
    with care > carefully, with great care > carefully, with caution > carefully, careful > carefully, neatly > carefully,
    gently > gently, softly > quietly, lightly > gently, delicately > gently, tenderly > gently, gentle > gently,
    quietly > quietly, silently > quietly, stealthily > quietly, sneakily > quietly, secretly > quietly, quiet > quietly,
    discreetly > quietly, noiselessly > quietly, furtively > quietly, in silence > quietly, in secret > quietly,
    on tiptoe > quietly, without a sound > quietly, without a noise > quietly, without noise > quietly,
    without making a sound > quietly, without making a noise > quietly, without making noise > quietly,
    without making any noise > quietly, without being seen > quietly, without being heard > quietly,
    without being noticed > quietly, without anyone noticing > quietly, without anyone seeing > quietly,
    without a word > quietly, unseen > quietly, unnoticed > quietly, under my breath > quietly,
    loudly > loudly, noisily > loudly, loud > loudly, aloud > loudly, out loud > loudly, louder > loudly,
    at the top of my voice > loudly, at the top of my lungs > loudly, with a bang > loudly,
    quickly > quickly, quick > quickly, fast > quickly, faster > quickly, swiftly > quickly, rapidly > quickly,
    hastily > quickly, hurriedly > quickly, briskly > quickly, in a hurry > quickly, in a rush > quickly, asap > quickly,
    at speed > quickly, at full speed > quickly, at top speed > quickly, at a run > quickly, in a flash > quickly,
    without delay > quickly, without hesitation > quickly, without hesitating > quickly, without thinking > quickly,
    slowly > slowly, slow > slowly, gradually > slowly, bit by bit > slowly, little by little > slowly,
    inch by inch > slowly, step by step > slowly, one step at a time > slowly, one at a time > slowly, one by one > slowly,
    hard > hard, harder > hard, forcefully > hard, forcibly > hard, firmly > hard, violently > hard, roughly > hard,
    vigorously > hard, strongly > hard, tight > hard, tightly > hard, with force > hard, by force > hard,
    with more force > hard, with brute force > hard, with full force > hard, with all my might > hard,
    with all my strength > hard, with all my weight > hard, with all my force > hard, with all your might > hard,
    with all your strength > hard, with a vengeance > hard, with effort > hard,
    closely > closely, closer > closely, close > closely, up close > closely, close up > closely, thoroughly > closely,
    intently > closely, attentively > closely, properly > closely, in detail > closely, in more detail > closely,
    in great detail > closely, in depth > closely, further > closely, all over > closely, from all sides > closely,
    from every angle > closely, from top to bottom > closely, top to bottom > closely, with interest > closely,
    fully > fully, completely > fully, entirely > fully, wide > fully, wider > fully, whole > fully, in full > fully,
    all the way > fully, the whole way > fully, all the way through > fully, from start to finish > fully,
    from beginning to end > fully, from cover to cover > fully, cover to cover > fully, to the end > fully,
    to the brim > fully, to the top > fully, to the last drop > fully, for good > fully,
    partly > partly, slightly > partly, partially > partly, halfway > partly, half way > partly, part way > partly,
    a little > partly, a bit > partly, a little bit > partly, a tiny bit > partly, a tad > partly, a touch > partly,
    a crack > partly, an inch > partly, ajar > partly, some more > partly, more > partly,
    briefly > briefly, for a while > briefly, for a bit > briefly, for a moment > briefly, for a minute > briefly,
    for a second > briefly, for a sec > briefly, for a little while > briefly, a while > briefly, awhile > briefly,
    a moment > briefly, a minute > briefly, a second > briefly, a sec > briefly,
    politely > politely, nicely > politely, courteously > politely, warmly > politely, respectfully > politely,
    with a smile > politely, rudely > rudely, angrily > rudely, in anger > rudely, crossly > rudely, with attention > carefully,
    with calm > slowly, with strength > hard, with delicacy > gently, with speed > quickly
  </words>
  <!-- The ways in which each action is done anyway. Nothing is lost when one is set aside, so nothing is said. -->
  <words id="usual-manners">
    examine > closely|carefully|fully|briefly|quickly|slowly|quietly|hard|partly,
    look > closely|carefully|fully|briefly|quickly|slowly|quietly|hard|partly,
    read > closely|carefully|fully|briefly|quickly|slowly|quietly, search > closely|carefully|fully|briefly|quickly,
    look_under > closely|carefully|briefly|quickly, look_behind > closely|carefully|briefly|quickly,
    listen > closely|carefully|briefly|quietly|hard, smell > closely|carefully|briefly,
    touch > carefully|gently|briefly|with my hand|with my hands|with my finger, wait > briefly|quietly|partly|patiently,
    take > with me|with you|along|by hand|with my hand|with my hands|for later, open > fully|by hand|with my hand|with my hands,
    close > fully|behind me|behind you|after me, lock > behind me|behind you|after me, eat > fully, empty > fully, fill > fully,
    ask > politely, ask_for > politely, talk > politely, greet > politely, thank > politely
  </words>
  <words id="circumstances">
    just in case, in case, to be safe, to be sure, to be on the safe side, for later, for safekeeping, for safe keeping,
    for fun, for luck, for good luck, for good measure, on purpose, by accident, by hand, with me, along with me, with you,
    with us, along, behind me, behind you, after me, in front of me, to myself, in one go, in one bite, in one gulp,
    in one sip, in one swig, in one piece, in one, all at once, at the same time, together, in a single bite,
    in a single gulp, in two bites, at random, on my way, on the way, on my way out, on the way out, on my way in,
    over and over, back and forth, up and down, from a distance, from afar, of my own accord, out of curiosity,
    out of spite, out of habit, in frustration, in a panic, in peace, in return, in exchange, with pleasure, with gusto,
    with relish, with a flourish, with a sigh, with confidence, with my eyes closed, without fear, without looking,
    without asking, without permission, no matter what, regardless, well, better, a lot, a few times, several times,
    a couple of times, a couple times, many times, side by side, one after another, one after the other,
    for a minute or two, for a moment or two, for a few minutes, full blast, at full blast, face down, face up, at my feet,
    at your feet, for size, for a change, for the time being, with great effort, from head to toe, inside and out,
    to my hearts content, as well as i can, as best i can, like so, like this, like that, backwards, back to front, inside out,
    upside down, sideways, hand over hand, on all fours, on my hands and knees, without looking back, without stopping,
    without a second thought, without a care, two at a time, head first, feet first, straight down, by heart, on the sly,
    on high, on low, on full, to full, at full power
  </words>
  <words id="degrees">
    very, really, real, so, quite, rather, pretty, extra, extremely, super, more, most, much, a bit, a bit more, a little,
    a little more, even, even more, ever so, just, only, nice and, good and, very very, really really, much more
  </words>
  <words id="adverb-endings">ably, ibly, bly, cly, dly, ely, gly, hly, ily, kly, lly, mly, nly, ply, rly, sly, tly, wly</words>
  <words id="not-adverbs">
    family, lily, belly, jelly, holly, dolly, folly, rally, tally, ally, gully, bully, billy, sally, molly, polly, kelly,
    emily, assembly, anomaly, supply, reply, ugly, silly, lovely, lonely, friendly, deadly, elderly, early, only, sly
  </words>
  <words id="purposes">
    because, cause, cuz, since, so that, so i, so we, so you, so it, so he, so she, so they, so the, so my, so nobody,
    so no one, so as to, so as not to, in order to, in case, just in case, in the hope, in hopes, hoping, while, whilst,
    as i, as it, as if, as though, as a, as an, as my, like a, like an, like i, just to, just for, for, before anyone,
    before anybody, before someone, before somebody, before it, before he, before she, before they, until it, till it,
    when nobody, when no one, without waking, without disturbing, without spilling, without breaking, without alerting,
    being careful, taking care, making sure, trying not to, and hope, and pray, and be
  </words>
  <!-- Verbs that are no command, but may open a purpose, as in "to let some air in". -->
  <words id="aims">
    let, keep, stay, be, see, know, learn, get, have, make, help, stop, avoid, prevent, protect, save, warm, cool, air,
    relax, rest, calm, cheer, please, impress, annoy, distract, scare, satisfy, quench, reveal, discover, figure, test,
    escape, continue, reach, free, block, lighten, brighten, illuminate, pass, kill, meet, visit, explore, find
  </words>

  <!-- What must not be done -->
  <words id="negations">
    dont, do not, not, never, doesnt, didnt, did not, wont, will not, wouldnt, would not, shouldnt, should not, mustnt,
    must not, shant, shall not, am not, im not, havent, have not, better not, rather not, no need to, refuse to,
    refrain from, avoid, decide not to, choose not to, id rather not, no longer, dare not, never mind, stop, quit, try not to, remember not to,
    be careful not to, would never, will never, id never,
    decided not to, ive decided not to, i have decided not to, prefer not to, id prefer not to, make sure not to,
    be sure not to, make sure you dont, whatever you do dont, no way am i, no way will i, no way im, theres no way im,
    hold off on, hold off, i refuse to, im against, im afraid to, im scared to, im too scared to, im too tired to, i forgot to,
    i hate to, id hate to
  </words>
  <!-- After a comma or a stop, these take back the command before them. A correction needs no comma after it. -->
  <words id="retractions">
    no wait, wait no, no sorry, sorry no, no actually, actually no, actually dont, no dont, no way, oh wait, scratch that, strike that,
    cancel that, forget that, or rather, i mean, i meant, sorry i mean, sorry i meant, no i mean, no i meant, oops i mean,
    oops i meant, make that, just kidding, only kidding, only joking, jk, on second thought no, on second thoughts no,
    maybe not, better not
  </words>
  <words id="corrections">no wait, wait no, or rather, i mean, i meant, sorry i mean, sorry i meant, no i mean, no i meant, oops i mean, oops i meant, make that</words>
  <words id="inabilities">cant, cannot, can not, couldnt, could not, am unable to, im unable to, unable to</words>
  <words id="suppositions">
    what if, what happens if, what happens when, what would happen if, what will happen if, what might happen if,
    whatll happen if, what could happen if, what happens after, suppose, supposing, imagine, assume, assuming, if,
    pretend, pretend to, pretend that, hypothetically, i wonder what happens if, i wonder what would happen if,
    i could, i might, i may, i would, id, we could, we might, i almost, i nearly, almost, nearly, i wish i could,
    i wish i had, i was going to, consider,
    would it help if, would it work if, will anything happen if, does anything happen if, will i die if,
    threaten to, mentally, i should have, i could have, i would have
  </words>
  <words id="consultations">
    should i, should we, shouldnt i, shall i, ought i to, must i, do i, do i need to, do i have to, do i want to, need i,
    am i supposed to, am i meant to, am i allowed to, am i able to, would i, will i, do you think i should,
    do you think i can, do you think i could, i wonder if i should, i wonder whether i should, i wonder if i can,
    i wonder whether to, not sure if i should, im not sure if i should, is it safe to, is it wise to, is it ok to,
    is it okay to, is it alright to, is it a good idea to, is it a bad idea to, is it dangerous to, is it possible to,
    is it worth, is it necessary to, is it better to, would it be wise to, would it be safe to, would it be ok to,
    would it be a good idea to, would it be a bad idea to, would it be a mistake to, would it help to, does it help to,
    is there any point in, is there any point, why should i, why would i, when should i, im not sure whether to,
    not sure whether to, i dont know if i should, i dont know whether to, i cant decide whether to, would you recommend,
    do you recommend, do you advise me to, is now the time to, do we need to, should you, do you reckon i should,
    would anyone mind if i, am i right to, is it smart to, is it risky to, is it silly to, is possible, it is possible,
    is necessary
  </words>
  <words id="methods">
    how do i, how can i, how would i, how should i, how could i, how might i, how do you, how do we, how can we, how to,
    how does one, how am i supposed to, how am i meant to, is there a way to, is there any way to, what do i need to,
    why cant i, why cant we, what is the best way to, whats the best way to, i dont know how to, tell me how to, show me how to
  </words>
  <words id="hedges">
    later, later on, tomorrow, eventually, someday, some day, sometime, some other time, another day, next time, not yet,
    mentally, hypothetically, theoretically, supposedly, nearly, hardly, in my mind, in theory, in a while, or not, not,
    just kidding, jk, maybe not
  </words>
  <words id="qualms">
    not, no, never, nor, dont, doesnt, didnt, wont, cant, cannot, shouldnt, wouldnt, isnt, if, unless, whether, when, without,
    except, but, or, instead, later, tomorrow, eventually, someday, yet, should, would, suppose, supposing, imagine, imaginary, pretend,
    pretending, kidding, joking, joke, hypothetically, mentally, theory, dream, dreams, mind, almost, nearly, mistake, bad, idea
  </words>
  <!-- The qualms that do not touch a command when they are in another clause, as in "that didn't work, go north". -->
  <words id="denials">not, no, never, dont, doesnt, didnt, wont, cant, cannot, isnt, bad, idea, mind, should, would</words>
  <!-- Words that limit a command, or put it off, and so are never passed over before it or as a description. -->
  <words id="provisos">
    depending, providing, provided, assuming, excluding, excepting, leaving, omitting, ignoring, skipping, sparing, avoiding, keeping,
    aiming, after, before, until, once, only, ever, day, week, month, year, night, morning, evening, yesterday, tonight, soon, forbidden
  </words>
  <words id="conditions">if, only if, but only if, unless, provided, providing, as long as, when, whenever, once, without, but not, except if, and dont, but dont, but do not</words>
</library>
