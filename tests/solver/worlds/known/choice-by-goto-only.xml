<world format="1" title="Choice by goto only" start="hall">
  <room id="hall" name="Hall"><thing id="porter" name="porter" is="person">
    <choice id="secret" label="The secret" if="false">Hm.<choice label="Let me in"><end outcome="won">Done.</end></choice><choice label="Never mind" ends="true">He shrugs.</choice></choice>
    <choice label="Small talk">He nods.<choice label="Flatter him" once="true" goto="secret">He beams.</choice><choice label="Back" back="true"/></choice>
    <choice label="Goodbye" ends="true">Bye.</choice>
  </thing></room>
</world>
