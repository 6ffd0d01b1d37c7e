<?xml version="1.0" encoding="UTF-8"?>
<library>
  <message id="caution.negation" with="command thing entry">De acuerdo. No pasa nada hasta que tú lo pidas, así que di solo lo que sí quieres hacer.</message>
  <message id="caution.supposition" with="command thing entry">
    No se ha hecho nada. <if cond="command">Para averiguarlo, escribe <link>{command}</link>.<else/>Para averiguarlo, escríbelo como una orden.</if>
    <report id="caution.safety"/>
  </message>
  <message id="caution.advice" with="command thing entry">Eso lo decides tú. <if cond="command">Para probarlo, escribe <link>{command}</link>.</if> <report id="caution.safety"/></message>
  <message id="caution.method" with="command thing entry">
    <if cond="command">Para probarlo, escribe <link>{command}</link>. Si no sale, quizá la respuesta te diga por qué.
    <else/>Di lo que quieres hacer con pocas palabras, o pregunta <link>qué puedo hacer</link>.</if>
    <if cond="has_hints()">También puedes pedir una <link>pista</link>.</if>
  </message>
  <message id="caution.later" with="command thing entry">No se ha hecho nada. <if cond="command">Cuando quieras, escribe <link>{command}</link>.</if></message>
  <message id="caution.condition" with="command thing entry">
    No sé seguir condiciones, así que no se ha hecho nada. <if cond="command">Para hacerlo de todos modos, escribe <link>{command}</link>.</if>
  </message>
  <message id="caution.choice" with="command thing entry">Tendrás que elegir<if cond="command">: por ejemplo, <link>{command}</link></if>.</message>
  <message id="caution.safety">
    <if cond="is_real_time()">Antes puedes <link>guardar</link> la partida.<else/>Después siempre puedes <link>deshacer</link> la jugada.</if>
  </message>
  <message id="remark.idle" with="command thing entry">No hay prisa. Si quieres ideas, pregunta <link>qué puedo hacer</link>.</message>
  <message id="remark.feeling" with="command thing entry">Di qué quieres hacer al respecto. Si quieres ideas, pregunta <link>qué puedo hacer</link>.</message>
  <message id="remark.upset" with="command thing entry">
    Las órdenes cortas funcionan mejor. Prueba <link>mirar</link>, pregunta <link>qué puedo hacer</link> o escribe <link>ayuda</link>.
  </message>
  <message id="surroundings.idle" with="command thing entry">
    Esa parte del entorno no necesita atención. Con <link command="mirar">mirar</link> verás lo que importa.
  </message>
  <message id="parser.comment">[Anotado.]</message>
  <message id="parser.rephrased" with="command">(lo entiendo como «{command}»)</message>
  <message id="parser.aside" with="words">(paso por alto {['«' + word + '»' for word in words]})</message>
  <message id="parser.tangled">Es más de lo que puedo seguir de una vez. Prueba con órdenes cortas, de una en una.</message>
  <message id="movement.which-way" with="command thing entry">
    Di la dirección por su nombre. <if cond="exits(actor)">{You('poder')} ir {either(worded('direction-towards', exits(actor)))}.<else/>No {tense('hay', 'había')} ninguna salida a la vista.</if>
  </message>
  <message id="fact.recalled" with="command thing entry">
    <if cond="entry">{You('recordar')}: {entry}<else/>{You('saber')} de eso, pero no {tense('hay', 'había')} más que recordar.</if>
  </message>
  <message id="fact.intangible" with="command thing entry">
    Eso es algo que sabes, no algo que se pueda tocar. Puedes preguntar por ello, contárselo a alguien o leer tus <link>notas</link>.
  </message>
  <message id="wait.how-long" with="command thing entry">Di cuánto quieres esperar: por ejemplo, «esperar 20 minutos» o «esperar hasta las 22:30».</message>
  <message id="question.unanswered" with="command thing entry">
    No sé responder a eso, pero puedes preguntar dónde está algo, qué hay dentro, <link>quién hay aquí</link> o <link>qué puedo hacer</link>.
  </message>
</library>
