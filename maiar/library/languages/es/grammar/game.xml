<?xml version="1.0" encoding="UTF-8"?>
<!-- "Guardar" and "cargar" also act on things, so a saved game's name is one word unless "partida" comes first. -->
<library>
  <action id="undo">
    <grammar>deshacer|anular|undo [eso]</grammar>
    <grammar>deshacer {number} [turnos|jugadas|movimientos|veces]</grammar>
  </action>

  <action id="save">
    <grammar>guardar|grabar|salvar|save [partida|la-partida|el-juego|juego]</grammar>
    <grammar>guardar|grabar|salvar [la] partida [como] {text}</grammar>
    <grammar>guardar|grabar|salvar como {text}</grammar>
    <grammar fallback="true" if="' ' not in text">guardar|grabar {text}</grammar>
  </action>

  <action id="restore">
    <grammar>cargar|restaurar|recuperar|restore [partida|la-partida|el-juego|juego]</grammar>
    <grammar>cargar|restaurar|recuperar [la] partida {text}</grammar>
    <grammar>restaurar {text}</grammar>
    <grammar fallback="true" if="' ' not in text">cargar {text}</grammar>
  </action>

  <action id="saves">
    <grammar>partidas [guardadas]</grammar>
    <grammar>listar|ver [las|mis] partidas</grammar>
  </action>

  <action id="restart">
    <grammar>reiniciar|recomenzar|restart [partida|la-partida|el-juego|juego]</grammar>
    <grammar>empezar|comenzar de nuevo|cero</grammar>
    <grammar>volver a empezar|comenzar</grammar>
  </action>

  <action id="quit">
    <grammar>terminar|fin|acabar|quit|q [partida|la-partida|el-juego|juego]</grammar>
    <grammar>salir del juego</grammar>
  </action>

  <action id="score">
    <grammar>puntos|puntuación|puntaje|estado</grammar>
  </action>

  <action id="exits">
    <grammar>salidas|direcciones|x</grammar>
    <grammar>ver|listar|mostrar [las] salidas</grammar>
    <grammar>adónde|a-dónde|dónde puedo ir</grammar>
  </action>

  <action id="map">
    <grammar>mapa|lugares</grammar>
  </action>

  <action id="hint">
    <grammar>pista|pistas</grammar>
    <grammar>dar me una|otra pista</grammar>
    <grammar>pedir [una|otra] pista</grammar>
    <grammar>estoy atascado|atascada|perdido|perdida</grammar>
    <grammar>qué hago [ahora]</grammar>
    <grammar>ahora qué</grammar>
  </action>

  <action id="help">
    <grammar>ayuda|instrucciones|comandos|órdenes|verbos|help</grammar>
    <grammar>cómo se juega</grammar>
  </action>

  <action id="about">
    <grammar>créditos|información|info|versión|acerca-de</grammar>
  </action>

  <action id="brief">
    <grammar>breve</grammar>
  </action>

  <action id="verbose">
    <grammar>largo|detallado</grammar>
  </action>

  <action id="transcript">
    <grammar>transcripción [sí]</grammar>
    <grammar>activar|iniciar [la] transcripción</grammar>
  </action>

  <action id="transcript_off">
    <grammar>transcripción no</grammar>
    <grammar>desactivar|parar|detener [la] transcripción</grammar>
  </action>

  <action id="wait_until">
    <grammar>esperar|z|descansar|quedarse [aquí] hasta {text}</grammar>
  </action>

  <action id="wait_for">
    <grammar if="minutes_in(text) != None">esperar|z|descansar|aguardar [aquí] [durante|por] {text}</grammar>
    <grammar if="is_a(noun, 'person') and not can_see(actor, noun)">esperar|aguardar [aquí] a {known}</grammar>
  </action>

  <action id="tell_time">
    <grammar fallback="true">hora</grammar>
    <grammar>qué hora es</grammar>
    <grammar fallback="true">mirar|ver|consultar la hora</grammar>
  </action>

  <action id="notes">
    <grammar>notas|apuntes|hechos</grammar>
    <grammar fallback="true">leer|ver|mirar|revisar|repasar|consultar|examinar|x [mis|las] notas|apuntes</grammar>
    <grammar>qué sé</grammar>
  </action>

  <action id="goals">
    <grammar>objetivos|metas|tareas|misiones</grammar>
    <grammar fallback="true">leer|ver|mirar|revisar|repasar|consultar [mis|los|las] objetivos|metas|tareas|misiones</grammar>
  </action>

  <action id="notebook">
    <grammar>cuaderno|libreta|diario</grammar>
    <grammar fallback="true">leer|ver|mirar|abrir|consultar|examinar|x [mi|el|la] cuaderno|libreta|diario</grammar>
  </action>
</library>
