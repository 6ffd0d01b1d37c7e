<?xml version="1.0" encoding="UTF-8"?>
<!-- The words that the parser reads, apart from grammar lines. "from > to" entries make a table. Accents are optional. -->
<library>
  <!-- Spelling -->
  <words id="letters">ñ</words>
  <words id="expansions">al > a el, del > de el, pal > para el, pa > para, vámonos > vamos nos, conmigo > con mí</words>
  <words id="sounds"/>
  <words id="misspellings">k > qu, q > qu, y > ll, ll > y, w > gu, x > ch</words>

  <!-- Directions. "No", "se", "o" and "e" are directions only where they stand as one. -->
  <words id="directions">
    norte > north, n > north, noreste > northeast, nordeste > northeast, ne > northeast, este > east, e > east, oriente > east,
    sureste > southeast, sudeste > southeast, se > southeast, sur > south, s > south, suroeste > southwest, sudoeste > southwest,
    so > southwest, oeste > west, o > west, poniente > west, occidente > west, noroeste > northwest, no > northwest, arriba > up,
    ar > up, abajo > down, ab > down, fuera > out, afuera > out, dentro > in, adentro > in
  </words>
  <words id="prepositions">con > usando mediante</words>
  <words id="particles"/>

  <!-- Noun phrases -->
  <words id="small">
    el, la, los, las, lo, un, una, unos, unas, de, a, y, mi, mis, tu, tus, su, sus, ese, esa, esos, esas, esta, estos, estas, con,
    en
  </words>
  <words id="the">
    el, la, los, las, lo, este, esta, estos, estas, ese, esa, esos, esas, aquel, aquella, aquellos, aquellas, unos, unas, su, sus,
    tu, tus
  </words>
  <words id="any">un, una, uno, algún, alguna, alguno, cualquier, cualquiera</words>
  <words id="another">otro, otra</words>
  <words id="other">otros, otras, demás, restante, restantes</words>
  <words id="own">mi, mis, mío, mía, míos, mías</words>
  <words id="every">ambos, ambas, cada, los dos, las dos</words>
  <words id="everything">todo, toda, todos, todas</words>
  <words id="except">menos, excepto, salvo, a excepción de, excluyendo, pero no, quitando</words>
  <words id="not">no, cualquiera menos</words>
  <words id="one"/>
  <words id="of">de</words>
  <words id="owner"/>
  <words id="within">
    en, sobre, de, dentro de, adentro de, encima de, arriba de, de encima de, que está en, que hay en, que está sobre,
    que hay sobre
  </words>
  <words id="from">de, desde, de dentro de, de adentro de, de encima de, fuera de</words>
  <words id="state-adjectives">
    abierto > open, abierta > open, abiertos > open, abiertas > open, cerrado > closed, cerrada > closed, cerrados > closed,
    cerradas > closed, bloqueado > locked, bloqueada > locked, bloqueados > locked, bloqueadas > locked, trabado > locked,
    trabada > locked, trabados > locked, trabadas > locked, encendido > on, encendida > on, encendidos > on, encendidas > on,
    prendido > on, prendida > on, prendidos > on, prendidas > on, apagado > off, apagada > off, apagados > off, apagadas > off,
    vacío > empty, vacía > empty, vacíos > empty, vacías > empty, lleno > full, llena > full, llenos > full, llenas > full
  </words>
  <words id="titles">sr, sra, srta, dr, dra, prof, sto, sta, dña</words>

  <!-- Pronouns. Each stands for the last thing mentioned that it agrees with. -->
  <words id="pronoun-for">feminine plural > them-feminine, plural > them, feminine > her, masculine > him</words>
  <words id="it"/>
  <words id="him">lo, él, éste, ése, aquél, lo a él</words>
  <words id="her">la, ella, ésta, ésa, aquélla, la a ella</words>
  <words id="them">los, ellos, éstos, ésos, aquéllos, los todos, todos ellos, los a ellos</words>
  <words id="them-feminine">las, ellas, éstas, ésas, aquéllas, las todas, todas ellas, las a ellas</words>
  <words id="what">eso, esto, ello</words>
  <words id="that">aquello</words>
  <words id="whom">le, les, se</words>
  <words id="me">yo, me, mí, mí mismo, mí misma, nos, me a mí, me a mí mismo, me a mí misma</words>
  <words id="you">tú, te, ti, se, os, ti mismo, ti misma, vos, usted, te a ti mismo, te a ti misma</words>
  <words id="itself">sí mismo, sí misma, él mismo, ella misma</words>
  <words id="article-pronouns">el, la, los, las, este, esta, estos, estas, ese, esa, esos, esas, aquel, aquella</words>

  <!-- Numbers and times -->
  <words id="tens">
    un > 1, una > 1, veintiuno > 21, veintiún > 21, veintiuna > 21, veintidós > 22, veintitrés > 23, veinticuatro > 24,
    veinticinco > 25, veintiséis > 26, veintisiete > 27, veintiocho > 28, veintinueve > 29, treinta > 30, cuarenta > 40,
    cincuenta > 50, sesenta > 60, setenta > 70, ochenta > 80, noventa > 90, cien > 100, ciento > 100, doscientos > 200,
    doscientas > 200, trescientos > 300, trescientas > 300, cuatrocientos > 400, cuatrocientas > 400, quinientos > 500,
    quinientas > 500, seiscientos > 600, seiscientas > 600, setecientos > 700, setecientas > 700, ochocientos > 800,
    ochocientas > 800, novecientos > 900, novecientas > 900, mil > 1000
  </words>
  <words id="number-link">y</words>
  <words id="ordinals">
    primero > 1, primera > 1, segundo > 2, segunda > 2, tercero > 3, tercera > 3, cuarto > 4, cuarta > 4, quinto > 5, quinta > 5,
    sexto > 6, sexta > 6, séptimo > 7, séptima > 7, octavo > 8, octava > 8, noveno > 9, novena > 9, décimo > 10, décima > 10,
    primer > 1, tercer > 3
  </words>
  <words id="last">último, última</words>
  <words id="times">veces, vez, turnos, turno</words>
  <words id="twice"/>
  <words id="times-of-day">
    medianoche > 0, la medianoche > 0, media noche > 0, la media noche > 0, mediodía > 720, el mediodía > 720, medio día > 720,
    el medio día > 720
  </words>
  <words id="time-articles">las, la</words>
  <words id="halves-of-day">
    am > am, de la mañana > am, de la madrugada > am, pm > pm, de la tarde > pm, del mediodía > pm, de la noche > night,
    en punto > either, h > either, horas > either
  </words>
  <words id="clock-links">para > -</words>
  <words id="hour-links">y > +, con > +, menos > -</words>
  <words id="time-units">
    minuto > 1, minutos > 1, minutito > 1, minutitos > 1, min > 1, m > 1, hora > 60, horas > 60, horita > 60, h > 60, día > 1440,
    días > 1440
  </words>
  <words id="time-shares">media > 0.5, medio > 0.5, cuarto > 0.25</words>
  <words id="roughly">como, aproximadamente, más, otro, otra, otros, otras, solo</words>

  <!-- Commands and replies -->
  <words id="then">luego, después, entonces</words>
  <words id="false-joiners">después de, luego de</words>
  <words id="again">repetir, g, r, otra vez, de nuevo, hacer lo otra vez, hacer lo de nuevo, repetir lo, lo mismo</words>
  <words id="oops">ups, oops, eepa</words>
  <words id="cancel">
    cancelar, cancela, no, ninguno, ninguna, nada, nadie, olvídalo, déjalo, da igual, no importa, ninguno de los dos,
    ninguna de las dos
  </words>
  <words id="farewell">adiós, chao, chau, hasta luego, hasta pronto, eso es todo, nada más</words>
  <words id="yes">sí, s, vale, claro, bueno, dale, ok, de acuerdo, por supuesto, sí por favor, claro que sí, desde luego</words>
  <words id="no">no, n, nop, no gracias, nunca, ni hablar, claro que no, para nada</words>
  <words id="hello">hola</words>
  <words id="go-through">Cruzar</words>
  <words id="order-verbs">decir, pedir, ordenar, mandar, rogar</words>
  <words id="order-manners">amablemente, educadamente</words>
  <words id="order-link">que</words>
  <words id="report-link">que</words>
  <words id="polite-before">
    por favor, porfa, ahora, ya, yo, primero, también, bueno, pues, vale, ok, oye, a ver, a continuación, finalmente, por último
  </words>
  <words id="polite-after">por favor, porfa, gracias, ahora, ya, también, otra vez, de nuevo, primero</words>
</library>
