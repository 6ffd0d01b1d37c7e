<?xml version="1.0" encoding="UTF-8"?>
<part>
  <picture src="../art/rooms/study.svg" start="1400,790">
    <layer src="../art/layers/study-desk.svg" x="759" y="486" baseline="800"/>
    <layer src="../art/layers/basket.svg" x="1211" y="717" baseline="822"/>
    <perspective top="710" top-scale="0.73" bottom="880" bottom-scale="1.05"/>
    <walkway points="30,801 30,880 1570,880 1570,801 1400,710 200,710"/>
    <obstacle points="1220,734 1220,812 740,812 740,734"/>
    <obstacle points="1327,798 1327,834 1193,834 1193,798"/>
    <obstacle points="645,690 645,730 300,730 300,690"/>
    <hotspot thing="study_candles" x="325" y="358" width="33" height="75"/>
    <hotspot thing="study_candles" x="582" y="358" width="33" height="75"/>
    <hotspot thing="study_desk_lamp" x="769" y="481" width="84" height="99"/>
    <hotspot thing="books" points="1175,141 1183,700 1396,705 1413,149 1409,141" stand="1290,730" face="up"/>
    <hotspot thing="study_window" points="860,130 860,485 1140,485 1140,130" stand="1000,716" face="up"/>
    <hotspot thing="study_desk" points="763,582 757,643 776,805 1189,801 1203,631 1137,579" stand="900,822" face="up"/>
    <hotspot thing="grate" points="305,436 314,723 622,724 638,715 630,431" stand="470,745" face="up"/>
    <hotspot exit="east" points="1434,307 1435,708 1578,795 1586,791 1594,307" stand="1460,771" face="right"/>
    <hotspot thing="moon_picture" points="358,178 358,403 558,403 558,178" stand="651,716" face="left"/>
    <hotspot thing="typewriter" points="869,520 892,625 1033,618 1031,532" stand="960,822" face="up"/>
    <hotspot thing="wife_portrait" points="673,283 673,397 763,397 763,283" stand="808,716" face="left"/>
    <hotspot thing="post" points="1088,529 1076,615 1090,627 1166,625 1171,568 1161,522" stand="1110,822" face="up"/>
    <hotspot thing="basket" points="1274,715 1233,721 1210,743 1230,827 1295,823 1310,744" stand="1340,840"
             face="left"/>
    <hotspot thing="vent" points="650,618 650,672 655,677 731,677 736,672 736,618 731,613 655,613" stand="700,730"
             face="left"/>
    <hotspot thing="study_poker" x="606" y="548" width="36" height="164"/>
  </picture>
</part>
