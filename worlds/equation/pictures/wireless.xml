<?xml version="1.0" encoding="UTF-8"?>
<part>
  <picture src="../art/rooms/wireless.svg" start="300,800">
    <layer src="../art/layers/valves-lit.svg" x="617" y="335" if="receiver.on"/>
    <layer src="../art/layers/wireless-chair.svg" x="384" y="579" baseline="800"/>
    <perspective top="710" top-scale="0.73" bottom="880" bottom-scale="1.05"/>
    <walkway points="65,880 1535,880 1290,710 310,710"/>
    <obstacle points="515,778 515,812 365,812 365,778"/>
    <obstacle points="1140,690 1140,758 440,758 440,690"/>
    <obstacle points="1350,730 1350,786 1220,786 1220,730"/>
    <hotspot thing="wireless_chair" x="383" y="581" width="115" height="227"/>
    <hotspot thing="wireless_lamp" x="693" y="225" width="131" height="75"/>
    <hotspot thing="receiver" points="945,359 659,403 615,470 615,578 1015,587 1015,479 974,373" stand="760,775"
             face="up"/>
    <hotspot exit="west" points="116,306 124,813 132,817 275,712 281,312" stand="250,785" face="left"/>
    <hotspot thing="wireless_window" points="1035,255 1035,450 1215,450 1215,255" stand="1146,716" face="up"/>
    <hotspot thing="accumulators" points="779,620 710,639 693,655 698,739 956,736 959,655 942,639 871,620"
             stand="900,775" face="up"/>
    <hotspot thing="broom" points="1327,438 1243,677 1248,775 1331,785 1356,697 1372,552 1338,442" stand="1180,800"
             face="right"/>
    <hotspot thing="morse_card" points="428,253 428,407 562,407 562,253" stand="434,716" face="right"/>
    <hotspot thing="headphones" points="1018,468 1018,526 1084,526 1084,468" stand="973,764" face="right"/>
    <hotspot thing="morse_key" points="537,546 523,555 525,588 530,593 600,593 605,588 605,577 597,564" stand="560,775"
             face="up"/>
  </picture>
</part>
