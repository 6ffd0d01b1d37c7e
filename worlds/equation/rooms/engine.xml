<?xml version="1.0" encoding="UTF-8"?>
<part>
  <room id="engine" name="The Engine Room">
    <include src="../pictures/engine.xml"/>
    <ambience src="../sound/pumps.ogg" volume="0.5"/>
    <description>
      The pumps thudded beside the great ram that carries the dome floor. A recorder ticked on the wall, over a bench
      and a toolbox. There were chalk footmarks on the flags. The kitchen was up the steps.
    </description>
    <scenery id="engine_lamp" name="lampshade" aka="shade, hanging lamp">
      Mr Baird polishes the top of it, where it does not show.
    </scenery>
    <scenery id="gauges" name="gauges" aka="gauge, dials" pronoun="they">
      They say what the pressure is. Only the recorder says what it was.
    </scenery>
    <scenery id="pumps" name="pumps" aka="pump, engine" pronoun="they">
      They are called Faith and Hope. There was no money for a third.
    </scenery>
    <scenery id="ram" name="great ram" aka="column, piston, steel column">
      A steel column as thick as a horse. It lifts the whole floor of the dome to the gallery, so that the observer need
      not climb; and it goes up and down with hardly a sound.
    </scenery>
    <scenery id="bench" name="bench" aka="workbench, vice">
      Every tool that he owned was laid out on it, by size.
    </scenery>
    <scenery id="footmarks" name="chalk footmarks" aka="marks, footprints, flags, floor, diagram, arrows, valves"
             pronoun="they">
      Left, right, side, together, with arrows. Mr Baird had given out that it was a diagram of the valves.
    </scenery>
    <scenery name="steps" aka="stairs" pronoun="they">They led up to the smell of bread.</scenery>
    <scenery id="recorder" name="recorder" aka="drum, pen, pressure recorder, nail">
      A pen on a drum, which writes down every movement of the floor. The chart is changed at noon. This one had been
      changed at midnight, and the old one was not on its nail.
    </scenery>
    <thing id="toolbox" name="toolbox" aka="tool box, box, tools" is="scenery container openable">
      <description>Black tin. Since every tool was on the bench, I wondered what he kept in it.</description>
      <refuse action="open search" if="baird in engine and not knows(truant) and not self.open">
        He put his boot on the lid.
        <line who="baird" mood="angry">That’s precision instruments.</line>
        He would be off to see to his aerial before long.
      </refuse>
      <thing id="chart" name="pressure chart" aka="trace, old chart, line">
        <include src="../sprites/chart.xml"/>
        <description>
          Last night’s. The line ran level at FLOOR UP through nine, ten and eleven. At 11.20 it dropped like a plumb
          line.
        </description>
        <after action="examine"><close-up src="../art/close-ups/chart.svg"/><learn fact="lowered"/></after>
        <after action="take" once="true"><do action="examine" noun="self"/></after>
      </thing>
    </thing>
  </room>
</part>
