<?xml version="1.0" encoding="UTF-8"?>
<part>
  <picture src="../art/rooms/engine.svg" start="420,790">
    <layer src="../art/layers/pump-wheel.svg" x="470" y="336" frames="12" fps="8"/>
    <layer src="../art/layers/engine-bench.svg" x="1134" y="591" baseline="868"/>
    <layer src="../art/layers/toolbox-shut.svg" x="1199" y="567" baseline="869" if="not toolbox.open"/>
    <layer src="../art/layers/toolbox-open.svg" x="1198" y="534" baseline="869" if="toolbox.open"/>
    <perspective top="710" top-scale="0.73" bottom="880" bottom-scale="1.05"/>
    <walkway points="30,801 30,880 1570,880 1570,801 1400,710 200,710"/>
    <obstacle points="1600,802 1600,880 1119,880 1119,802"/>
    <obstacle points="1380,690 1380,746 300,746 300,690"/>
    <hotspot thing="engine_lamp" x="733" y="161" width="139" height="80"/>
    <hotspot thing="pumps" points="682,336 525,454 489,495 471,547 465,734 960,739 965,690 931,432 910,395"
             stand="720,765" face="up"/>
    <hotspot thing="ram" points="1140,363 1126,724 1360,728 1350,364 1306,0 1184,0" stand="1130,760" face="right"/>
    <hotspot exit="up" points="185,84 185,324 316,741 445,747 448,608 323,84" stand="330,760" face="left"/>
    <hotspot thing="bench" points="1141,622 1148,806 1197,873 1578,869 1587,667 1574,599" stand="1110,868"
             face="right"/>
    <hotspot thing="recorder" points="1026,355 961,376 960,500 1037,648 1110,500 1110,381 1086,362" stand="1030,752"
             face="up"/>
    <hotspot thing="footmarks" points="870,781 749,789 696,847 719,868 780,882 857,880 912,872 964,834 961,823"
             stand="640,850" face="right"/>
    <hotspot thing="gauges" points="582,208 582,338 688,338 688,208" stand="733,752" face="left"/>
    <hotspot thing="toolbox" points="1198,597 1198,645 1212,659 1345,655 1345,605 1326,592" stand="1110,850"
             face="right"/>
  </picture>
</part>
