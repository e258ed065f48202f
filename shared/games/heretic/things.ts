import { DOOM_STARTS } from '../doom/things';

export const HERETIC_THINGS = `${DOOM_STARTS}
14 | Teleport destination | TELEA | 20 16 | teleport-destination
# Monsters
66 | Gargoyle             | IMPXA | 16 36  | monster=40
5  | Fire gargoyle        | IMPXA | 16 36  | monster=80
68 | Golem                | MUMMA | 22 62  | monster=80
69 | Golem ghost          | MUMMA | 22 62  | monster=80
45 | Nitrogolem           | MUMMA | 22 62  | monster=100
46 | Nitrogolem ghost     | MUMMA | 22 62  | monster=100
64 | Undead warrior       | KNIGA | 24 78  | monster=200
65 | Undead warrior ghost | KNIGA | 24 78  | monster=200
90 | Sabreclaw            | CLNKA | 20 64  | monster=150
70 | Weredragon           | BEASA | 32 74  | monster=220
92 | Ophidian             | SNKEA | 22 70  | monster=280
15 | Disciple             | WZRDA | 16 68  | monster=180
6  | Iron lich            | HEADA | 40 72  | monster=700
9  | Maulotaur            | MNTRA | 28 100 | monster=3000
7  | D'Sparil             | SRCRA | 28 100 | monster=2000
# Weapons: weapon
2005 | Gauntlets   | WGNTA | 20 16
2001 | Crossbow    | WBOWA | 20 16 | arrows=10
53   | Dragon claw | WBLSA | 20 16 | orbs=30
2004 | Hellstaff   | WSKLA | 20 16 | runes=50
2003 | Phoenix rod | WPHXA | 20 16 | flames=2
2002 | Firemace    | WMCEA | 20 16 | spheres=50
# Ammunition: ammo
10 | Wand crystal         | AMG1A | 20 16 | crystals=10
12 | Crystal geode        | AMG2A | 20 16 | crystals=50
18 | Arrows               | AMC1A | 20 16 | arrows=5
19 | Quiver               | AMC2A | 20 16 | arrows=20
54 | Claw orb             | AMB1A | 20 16 | orbs=10
55 | Energy orb           | AMB2A | 20 16 | orbs=25
20 | Lesser runes         | AMS1A | 20 16 | runes=20
21 | Greater runes        | AMS2A | 20 16 | runes=100
22 | Flame orb            | AMP1A | 20 16 | flames=1
23 | Inferno orb          | AMP2A | 20 16 | flames=10
13 | Mace spheres         | AMM1A | 20 16 | spheres=20
16 | Pile of mace spheres | AMM2A | 20 16 | spheres=100
8  | Bag of holding       | BAGHA | 20 16 | crystals=10 arrows=5 orbs=10 runes=20 flames=1
# Health and armour
81 | Crystal vial     | PTN1A | 20 16 | health heals=10
82 | Quartz flask     | PTN2A | 20 16 | health heals=25
32 | Mystic urn       | SPHLA | 20 16 | health heals=100
85 | Silver shield    | SHLDA | 20 16 | armor protects=100
31 | Enchanted shield | SHD2A | 20 16 | armor protects=200
# Artifacts: powerup
86 | Tome of power         | PWBKA | 20 16
84 | Ring of invincibility | INVUA | 20 16
75 | Shadowsphere          | INVSA | 20 16
83 | Wings of wrath        | SOARA | 20 16
30 | Morph ovum            | EGGCA | 20 16
34 | Time bomb             | FBMBE | 20 16
36 | Chaos device          | ATLPA | 20 16
33 | Torch                 | TRCHA | 20 16
35 | Map scroll            | SPMPA | 20 16
# Keys
80 | Yellow key | CKYYA | 20 16 | key=yellow-key
73 | Green key  | AKYYA | 20 16 | key=green-key
79 | Blue key   | BKYYA | 20 16 | key=blue-key
# Obstacles
2035 | Gas pod           | PPODA | 16 54  | solid
87   | Volcano           | VLCOA | 12 20  | solid
44   | Barrel            | BARLA | 12 32  | solid
29   | Small pillar      | SMPLA | 16 34  | solid
47   | Brown pillar      | BRPLA | 14 128 | solid
37   | Stalagmite, small | STGSA | 8 32   | solid
38   | Stalagmite, large | STGLA | 12 64  | solid
39   | Stalactite, small | STCSA | 8 36   | solid hangs
40   | Stalactite, large | STCLA | 12 68  | solid hangs
96   | Yellow key statue | KGZ1A | 16 50  | solid
95   | Green key statue  | KGZ1A | 16 50  | solid
94   | Blue key statue   | KGZ1A | 16 50  | solid
# Lights
27 | Serpent torch | SRTCA | 12 54 | solid
50 | Wall torch    | WTRHA | 20 16
76 | Brazier       | KFR1A | 16 44 | solid
28 | Chandelier    | CHDLA | 20 60 | hangs
# Decoration
17 | Skull on a rope, 70 | SKH1A | 20 70 | hangs
24 | Skull on a rope, 60 | SKH2A | 20 60 | hangs
25 | Skull on a rope, 45 | SKH3A | 20 45 | hangs
26 | Skull on a rope, 35 | SKH4A | 20 35 | hangs
48 | Moss, three strands | MOS1A | 20 23 | hangs
49 | Moss, one strand    | MOS2A | 20 27 | hangs
51 | Hanging corpse      | HCORA | 8 104 | solid hangs
# Markers: marker
43 | Pod spawner              |       | 20 16
74 | Teleporter glitter       | TGLTA | 20 16
52 | Exit glitter             | TGLTF | 20 16
56 | D'Sparil's teleport spot |       |  | faces
# Sounds: marker
41   | Waterfall |  | 20 16
42   | Wind      |  | 20 16
1200 | Scream
1201 | Squish
1202 | Drops
1203 | Slow footsteps
1204 | Heartbeat
1205 | Bells
1206 | Growl
1207 | Magic
1208 | Laughter
1209 | Fast footsteps`;
