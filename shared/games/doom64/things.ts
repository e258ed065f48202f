/** Doom II's pickups keep their numbers, and are listed here only where they differ. */
export const DOOM64_THINGS = `
# Starts
1  | Player 1 start       | PLAYA | 19 64 | player=1
2  | Player 2 start       | PLAYA | 19 64 | player=2
3  | Player 3 start       | PLAYA | 19 64 | player=3
4  | Player 4 start       | PLAYA | 19 64 | player=4
11 | Deathmatch start     | PLAYA | 19 64 | deathmatch-start
14 | Teleport destination | TFOGA | 20 16 | teleport-destination
# Monsters
3004 | Zombieman                   | POSSA | 32 87  | monster=20
9    | Shotgun guy                 | POSSA | 32 87  | monster=30
3001 | Imp                         | TROOA | 42 94  | monster=60
3007 | Nightmare imp               | TROOA | 42 94  | monster=60
3002 | Demon                       | SARGB | 44 100 | monster=150
58   | Spectre                     | SARGB | 50 100 | monster=150
3006 | Lost soul                   | SKULA | 28 64  | monster=60
3005 | Cacodemon                   | HEADA | 55 90  | monster=400
71   | Pain elemental              | PAINA | 60 112 | monster=400
69   | Hell knight                 | BOSSA | 24 100 | monster=500
3003 | Baron of Hell               | BOSSA | 24 100 | monster=1000
68   | Arachnotron                 | BSPIA | 64 80  | monster=500
67   | Mancubus                    | FATTA | 60 108 | monster=600
16   | Cyberdemon                  | CYBRF | 70 170 | monster=4000
3014 | Cyberdemon of the title map | CYBRF | 40 110 | monster=4000
3013 | Mother demon                | RECTA | 80 150 | monster=5000
3008 | Marine of the title map 1   | PLAYE | 32 87  | monster=100
3009 | Marine of the title map 2   | PLAYE | 32 87  | monster=100
3010 | Marine of the title map 3   | PLAYE | 32 87  | monster=100
# Weapons: weapon
2004 | Plasma gun | PLSMA | 20 16 | cells=40
84   | Unmaker    | LSRGA | 20 16 | cells=40
# Ammunition: ammo
2010 | Rocket | RCKTA | 20 16 | rockets=1
# Demon keys: item
1042 | Demon key 1 | ART1A | 20 16
1043 | Demon key 2 | ART2A | 20 16
1044 | Demon key 3 | ART3A | 20 16
# Markers: marker
0    | Camera spot               |  |       | faces
2050 | Trap's muzzle             |  | 20 16 | faces
89   | Unseen item that triggers |  | 32 16
90   | Laser marker              |  | 20 16
# Obstacles
1001 | Exploding barrel  | BAR1A | 16 50 | solid
1028 | Statue 1          | A028A | 20 16 | solid
1029 | Statue 2          | A029A | 20 16 | solid
1031 | Tech pole, tall   | A035A | 8 80  | solid
1032 | Tech pole, short  | A036A | 8 62  | solid
1050 | Torch base, tall  | A033A | 12 16 | solid
1051 | Torch base, short | A034A | 8 16  | solid
1036 | Stump, small      | TRE3A | 16 16 | solid
1037 | Stump, large      | TRE2A | 16 16 | solid
1038 | Tree              | TRE1A | 16 16 | solid
# Lights
34   | Candle              | CANDA | 20 16
2051 | Fire                | FIREA | 16 64
1033 | Blue flame          | BFLMA | 20 16
1034 | Red flame           | RFLMA | 20 16
1035 | Yellow flame        | YFLMA | 20 16
1003 | Blue wall torch     | A031A | 20 16
1025 | Red wall torch      | A032A | 20 16
1039 | Yellow wall torch   | A030A | 20 16
1015 | Hanging lamp, long  | LMP1A | 20 54 | hangs
1016 | Hanging lamp, short | LMP2A | 20 12 | hangs
# Hanging things
1006 | Hanging meat       | A021A | 20 95  | hangs
1047 | Hanging meat, pale | A004A | 20 64  | hangs
1007 | Hanging torso      | A003A | 20 83  | hangs
1048 | Hanging head       | A005A | 20 60  | hangs
1049 | Hanging ribs       | A023A | 20 98  | hangs
1014 | Chain with a hook  | A015A | 20 95  | hangs
1018 | Chain with pincers | A012A | 20 101 | hangs
1019 | Chain with an arm  | A010A | 20 58  | hangs
1017 | Cage               | A001A | 20 91  | hangs
1020 | Hanging mace 1     | A018A | 20 80  | hangs
1046 | Hanging mace 2     | A019A | 20 56  | hangs
# Remains
24   | Crushed remains       | A027A | 20 16
1005 | Meat on a stake       | A006A | 20 16 | solid
1024 | Two bodies on a stake | A022A | 8 16  | solid
1022 | Head on a stake 1     | A017A | 8 16  | solid
1023 | Head on a stake 2     | A026A | 8 16  | solid
1045 | Bloody pole           | A013A | 8 16  | solid
1008 | Ribs                  | A020A | 20 16
1012 | Ribs with meat        | A008A | 20 16
1013 | Rib cage              | A007A | 20 16
1009 | Twitching remains     | A014A | 20 16
1010 | Pool of blood         | A016A | 20 16
1011 | Bones                 | A027A | 20 16`;
