<?xml version="1.0" encoding="UTF-8"?>
<!-- Verbs that few stories need, and questions. An `echo` action is given the infinitive. -->
<library>
  <action id="persuade" everyday="true">
    <grammar if="is_a(noun, 'person')">convencer|persuadir|acusar|culpar|arrestar|detener|sobornar|engañar|distraer|contratar|invitar|consolar|calmar|tranquilizar|animar|entretener|domar|mentir {noun}</grammar>
    <grammar if="is_a(noun, 'person')">razonar|negociar|regatear|discutir|coquetear|bromear con {noun}</grammar>
  </action>

  <action id="offend" everyday="true">
    <grammar if="is_a(noun, 'person')">insultar|amenazar|regañar|reñir|intimidar|chantajear|asustar|espantar|molestar|provocar|ofender|atracar|secuestrar|envenenar|desafiar {noun}</grammar>
  </action>

  <action id="aid" everyday="true">
    <grammar>ayudar|auxiliar|socorrer|rescatar|salvar|proteger|defender|curar|sanar|vendar|cuidar|reanimar {noun}</grammar>
  </action>

  <action id="trade" everyday="true">
    <grammar>regatear|negociar|comerciar|apostar</grammar>
    <grammar>apostar|alquilar|empeñar|gastar|intercambiar|canjear|vender {noun}</grammar>
    <grammar>intercambiar|canjear|cambiar {noun} por|con {second}</grammar>
  </action>

  <action id="emote" everyday="true">
    <grammar>sonreír|reír|llorar|suspirar|bostezar|toser|estornudar|respirar|aplaudir|parpadear|temblar|gemir|sollozar|resoplar|refunfuñar|eructar|estirarse</grammar>
    <grammar>sonreír {noun}</grammar>
  </action>

  <action id="bow" everyday="true">
    <grammar>inclinarse</grammar>
    <grammar>inclinarse ante {noun}</grammar>
  </action>

  <action id="fidget" everyday="true">
    <grammar>respirar|inspirar hondo|profundo</grammar>
    <grammar>contener|aguantar la|el respiración|aliento</grammar>
    <grammar>calmarse|tranquilizarse|carraspear|girarse|voltearse</grammar>
    <grammar>cerrar|abrir|frotarse los ojos</grammar>
    <grammar>rascarse la cabeza</grammar>
    <grammar>encogerse de hombros</grammar>
    <grammar>fruncir el ceño</grammar>
    <grammar>guiñar un|el ojo</grammar>
    <grammar>hacer una reverencia</grammar>
    <grammar>darse [la] vuelta</grammar>
  </action>

  <action id="misbehave" everyday="true">
    <grammar>ladrar|gruñir|aullar|rugir|maullar|mugir|cacarear|roncar|escupir|vomitar|orinar|mear|desnudarse|desvestirse|desmayarse</grammar>
    <grammar>ladrar|gruñir|escupir|vomitar|orinar|mear a|en|sobre {noun}</grammar>
  </action>

  <action id="swear" everyday="true">
    <grammar>maldición|maldecir|mierda|joder|coño|carajo|caramba|diablos|demonios|rayos|hostia|ostras|maldita-sea</grammar>
  </action>

  <action id="despair" everyday="true">
    <grammar>morir|rendirse|suicidarse|desesperar</grammar>
    <grammar>darse por vencido|vencida</grammar>
  </action>

  <action id="groom" everyday="true">
    <grammar>afeitarse|bañarse|ducharse|peinarse|asearse|vestirse</grammar>
    <grammar>lavarse|secarse|limpiarse|cepillarse|peinarse la|las|los|el manos|cara|dientes|pelo|pies</grammar>
  </action>

  <action id="exercise" everyday="true">
    <grammar>entrenar|ejercitarse</grammar>
    <grammar>hacer ejercicio|flexiones|gimnasia|yoga|malabares|el-pino</grammar>
    <grammar>dar una voltereta</grammar>
  </action>

  <action id="lean" everyday="true">
    <grammar>apoyarse|recostarse|reclinarse en|contra|sobre {noun}</grammar>
  </action>

  <action id="ignore" everyday="true">
    <grammar>ignorar|evitar|esquivar|olvidar {noun}</grammar>
    <grammar>dejar {noun} en-paz|estar|tranquilo|tranquila</grammar>
    <grammar>dejar en paz {noun}</grammar>
    <grammar>alejarse|apartarse|olvidarse de {noun}</grammar>
  </action>

  <action id="measure" everyday="true">
    <grammar>medir|pesar {noun}</grammar>
    <grammar>comparar {noun} con|y {second}</grammar>
  </action>

  <action id="memorise" everyday="true">
    <grammar>memorizar|fotografiar|copiar|filmar|transcribir {noun}</grammar>
    <grammar>hacer|sacar|tomar una foto a|de {noun}</grammar>
  </action>

  <action id="take_notes" everyday="true">
    <grammar>tomar nota|notas|apuntes</grammar>
    <grammar>dibujar|trazar un mapa</grammar>
  </action>

  <action id="pick_lock" everyday="true">
    <grammar>forzar la cerradura</grammar>
    <grammar>forzar la cerradura de {noun}</grammar>
    <grammar>forzar la cerradura con {second}</grammar>
    <grammar>forzar la cerradura de {noun} con {second}</grammar>
  </action>

  <action id="want" everyday="true">
    <grammar>querer|necesitar|desear|preferir|elegir|escoger|preparar {noun}</grammar>
    <grammar>hacer algo con {noun}</grammar>
  </action>

  <action id="put_away" everyday="true">
    <grammar>enfundar|envainar|recolocar {noun}</grammar>
  </action>

  <action id="put_back" everyday="true">
    <grammar>reponer {noun}</grammar>
    <grammar>poner|devolver {noun} en|a su sitio|lugar</grammar>
  </action>

  <action id="rearrange" everyday="true">
    <grammar fallback="true">mover|empujar|arrastrar|desplazar|correr {noun} a|hacia|hasta|contra|junto-a|delante-de {second}</grammar>
  </action>

  <action id="cook" everyday="true">
    <grammar>cocinar</grammar>
    <grammar>cocinar|hornear|calentar|hervir|cocer|freír|asar|tostar|derretir|fundir|congelar|enfriar|remover|mezclar|pelar|amasar {noun}</grammar>
    <grammar>cocinar|hornear|calentar|hervir|cocer|freír|asar|tostar|derretir|fundir|enfriar|remover|revolver|mezclar|pelar|disolver {noun} con|en|sobre {second}</grammar>
  </action>

  <action id="mark" everyday="true">
    <grammar>pintar|dibujar|garabatear</grammar>
    <grammar>pintar|firmar|colorear|teñir|manchar|decorar|borrar|rayar {noun}</grammar>
    <grammar>pintar|firmar|colorear|teñir|decorar|borrar|rayar {noun} con {second}</grammar>
    <grammar>pintar|dibujar|garabatear en|sobre {noun}</grammar>
    <grammar>pintar|dibujar|garabatear en|sobre {noun} con {second}</grammar>
  </action>

  <action id="dismantle" everyday="true">
    <grammar>desmontar|desarmar|desmantelar {noun}</grammar>
    <grammar>desmontar|desarmar|desmantelar {noun} con {second}</grammar>
  </action>

  <action id="topple" everyday="true">
    <grammar>volcar|tumbar|inclinar|ladear {noun}</grammar>
  </action>

  <action id="meddle" everyday="true">
    <grammar>doblar|desdoblar|desplegar|arrugar|enderezar|aplanar|alisar|escurrir|envolver|enrollar|desenrollar|extender|inflar|hinchar|desinflar {noun}</grammar>
    <grammar>bloquear|atascar|sellar|cubrir|clavar|enterrar|plantar|sembrar|regar|mojar|rociar|ordenar|organizar|apilar|barajar|bombear|exprimir {noun}</grammar>
    <grammar>engrasar|lubricar|afilar|taladrar|pinchar|peinar|planchar|fumar|ordeñar|recargar|rebobinar|programar|calibrar|alimentar|iluminar|alumbrar {noun}</grammar>
    <grammar>cambiar|alterar|modificar|mejorar|transformar|separar|dividir|bendecir|hechizar|resolver|imprimir|reciclar|esparcir|aparcar|estacionar|detonar|parar|detener {noun}</grammar>
    <grammar>engrasar|lubricar|afilar|taladrar|atascar|sellar|cubrir|tapar|envolver|enterrar|plantar|mojar|recargar|inflar|untar|esparcir|enhebrar {noun} con|en|sobre|bajo {second}</grammar>
  </action>

  <action id="chatter" everyday="true">
    <grammar>hacer algo</grammar>
  </action>

  <action id="cheat" everyday="true">
    <grammar>ganar|solución|trampa|trucos</grammar>
    <grammar>hacer trampa|trampas</grammar>
    <grammar>ganar|resolver|completar el|la juego|partida|caso|misterio|acertijo</grammar>
  </action>

  <action id="begin" everyday="true">
    <grammar>empezar|comenzar|iniciar|reanudar</grammar>
    <grammar>empezar|comenzar|iniciar|continuar|reanudar el|la juego|partida|historia|aventura</grammar>
    <grammar>empezar|comenzar a jugar</grammar>
  </action>

  <action id="query_open" everyday="true">
    <grammar>está|están|sigue|siguen {noun} abierto|abierta|abiertos|abiertas|cerrado|cerrada|cerrados|cerradas</grammar>
  </action>

  <action id="query_locked" everyday="true">
    <grammar>está|están|sigue|siguen {noun} cerrado|cerrada|cerrados|cerradas con llave</grammar>
    <grammar>está|están {noun} bloqueado|bloqueada|trabado|trabada|trancado|trancada</grammar>
  </action>

  <action id="query_on" everyday="true">
    <grammar>está|están|sigue|siguen {noun} encendido|encendida|encendidos|encendidas|apagado|apagada|apagados|apagadas|prendido|prendida</grammar>
    <grammar>funcionar {noun}</grammar>
  </action>

  <action id="query_empty" everyday="true">
    <grammar>está|están|sigue|siguen {noun} vacío|vacía|vacíos|vacías|lleno|llena|llenos|llenas</grammar>
  </action>

  <action id="query_door" everyday="true">
    <grammar if="way_through(noun)">adónde|a-dónde|dónde lleva|da|va|conduce {noun}</grammar>
  </action>

  <action id="query_company" everyday="true">
    <grammar>quién hay|está [aquí|acá]</grammar>
  </action>

  <action id="query_options" everyday="true">
    <grammar>qué puedo hacer</grammar>
  </action>

  <action id="query_use" everyday="true">
    <grammar>qué puedo hacer con {noun}</grammar>
  </action>
</library>
