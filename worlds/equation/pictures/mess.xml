<?xml version="1.0" encoding="UTF-8"?>
<part>
  <picture src="../art/rooms/mess.svg" start="300,800">
    <layer src="../art/layers/mess-fire.svg" x="1273" y="595" frames="4" fps="5"/>
    <perspective top="710" top-scale="0.73" bottom="880" bottom-scale="1.05"/>
    <walkway points="30,801 30,880 1570,880 1570,801 1400,710 200,710"/>
    <obstacle points="520,690 510,775 1090,775 1080,690"/>
    <obstacle points="450,690 450,738 190,738 190,690"/>
    <obstacle points="1380,690 1380,736 1120,736 1120,690"/>
    <hotspot thing="mess_lamp" x="712" y="198" width="179" height="102"/>
    <hotspot thing="garland" points="181,63 174,77 204,104 302,156 398,187 495,197 1154,194 1298,156 1394,105 1428,71
             1419,63" stand="800,850" face="up"/>
    <hotspot thing="table" points="799,541 565,581 535,616 531,678 547,763 1053,763 1069,678 1065,616 1046,587"
             stand="800,790" face="up"/>
    <hotspot exit="west" points="6,307 14,791 22,795 165,708 171,312" stand="140,771" face="left"/>
    <hotspot exit="east" points="1434,307 1435,708 1578,795 1586,791 1594,307" stand="1460,771" face="right"/>
    <hotspot thing="piano" points="232,438 210,492 200,602 210,726 421,729 450,699 450,486 408,433" stand="330,745"
             face="up"/>
    <hotspot thing="mess_window" points="425,195 425,515 645,515 645,195" stand="690,781" face="left"/>
    <hotspot thing="mess_stove" points="1285,0 1248,726 1359,729 1367,710 1325,0" stand="1198,742" face="right"/>
    <hotspot thing="gong" points="1118,478 1131,721 1236,724 1256,484" stand="1110,740" face="right"/>
    <hotspot thing="photograph" points="1003,288 1003,424 1192,419 1187,288 1095,266" stand="1090,720" face="up"/>
    <hotspot thing="teapot" points="752,538 752,600 852,600 852,538" stand="707,781" face="right"/>
  </picture>
</part>
