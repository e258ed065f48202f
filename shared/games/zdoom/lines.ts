export const OTHER_LINES = `
# Teleports
70  | Teleport               | destination; tag; No fog at source?
71  | Teleport_NoFog         | destination; Faces: enum(As before, As destination, Relative and reversed, Relative); tag; Keeps height?
154 | Teleport_NoStop        | destination; tag; No fog?
39  | Teleport_ZombieChanger | destination; tag
76  | TeleportOther          | tid; destination; fog
77  | TeleportGroup          | Group: thing-tag; Origin: thing-tag; destination; Moves origin?; fog
78  | TeleportInSector       | tag; Origin: thing-tag; destination; fog; Group: thing-tag
215 | Teleport_Line          | Gives line tag; Destination: line-tag; Reversed?
# Exits: exits
243 | Exit_Normal     | Entrance
244 | Exit_Secret     | Entrance
74  | Teleport_NewMap | map; Entrance; Keeps facing?
75  | Teleport_EndGame
# Scripts
80  | ACS_Execute           | script; map; First value; Second value; Third value
226 | ACS_ExecuteAlways     | script; map; First value; Second value; Third value
83  | ACS_LockedExecute     | script; map; First value; Second value; lock
85  | ACS_LockedExecuteDoor | script; map; First value; Second value; lock
84  | ACS_ExecuteWithResult | script; First value; Second value; Third value; Fourth value
81  | ACS_Suspend           | script; map
82  | ACS_Terminate         | script; map
129 | UsePuzzleItem         | Puzzle item; script; First value; Second value; Third value
158 | FS_Execute            | script; Front side only?; lock; Message: enum(Door, Remote)
# Lights
110 | Light_RaiseByValue   | tag; Amount
111 | Light_LowerByValue   | tag; Amount
112 | Light_ChangeToValue  | tag; Level
113 | Light_Fade           | tag; Level; tics
114 | Light_Glow           | tag; Brightest; Dimmest; tics
115 | Light_Flicker        | tag; Brightest; Dimmest
116 | Light_Strobe         | tag; Brightest; Dimmest; Bright tics; Dim tics
232 | Light_StrobeDoom     | tag; Bright tics; Dim tics
117 | Light_Stop           | tag
233 | Light_MinNeighbor    | tag
234 | Light_MaxNeighbor    | tag
109 | Light_ForceLightning | Mode: enum(Starts, Once, Stops)
# Things
130 | Thing_Activate            | tid
131 | Thing_Deactivate          | tid
132 | Thing_Remove              | tid
19  | Thing_Stop                | tid
133 | Thing_Destroy             | tid; Gibs?; tag
17  | Thing_Raise               | tid; Even if stuck?
119 | Thing_Damage              | tid; Damage; Cause
73  | DamageThing               | Damage; Cause
248 | HealThing                 | Amount; Up to
72  | ThrustThing               | angle; Force; No limit?; tid
128 | ThrustThingZ              | tid; Force; Direction: enum(Up, Down); Adds?
125 | Thing_Move                | tid; destination; No fog?
127 | Thing_SetSpecial          | tid; Special: line-special; First argument; Second argument; Third argument
135 | Thing_Spawn               | tid!; spawn; angle; newtid
137 | Thing_SpawnNoFog          | tid!; spawn; angle; newtid
139 | Thing_SpawnFacing         | tid!; spawn; No fog?; newtid
134 | Thing_Projectile          | tid!; spawn; angle; speed; Upward speed
136 | Thing_ProjectileGravity   | tid!; spawn; angle; speed; Upward speed
175 | Thing_ProjectileIntercept | tid; spawn; speed; Target: thing-tag; newtid
178 | Thing_ProjectileAimed     | tid; spawn; speed; Target: thing-tag; newtid
176 | Thing_ChangeTID           | tid; newtid
177 | Thing_Hate                | tid; Hates: thing-tag; Manner
229 | Thing_SetGoal             | tid; Goal: thing-tag; Seconds; Ignores enemies?
180 | Thing_SetTranslation      | tid; Translation
79  | Thing_SetConversation     | tid; Conversation
18  | StartConversation         | tid; Turns to face?
173 | NoiseAlert                | Target: thing-tag; Source: thing-tag
# Sectors
140 | Sector_ChangeSound        | tag; Sound sequence
54  | Sector_ChangeFlags        | tag; Sets flags; Clears flags
212 | Sector_SetColor           | tag; rgb; Desaturation
213 | Sector_SetFade            | tag; rgb
214 | Sector_SetDamage          | tag; Damage; Cause; tics; Suit leak in 256
216 | Sector_SetGravity         | tag; Gravity; Hundredths
218 | Sector_SetWind            | tag; Strength; angle; Along this line?
220 | Sector_SetCurrent         | tag; Strength; angle; Along this line?
219 | Sector_SetFriction        | tag; Friction
185 | Sector_SetRotation        | tag; Floor angle: angle; Ceiling angle: angle
186 | Sector_SetCeilingPanning  | tag; xy
187 | Sector_SetFloorPanning    | tag; xy
188 | Sector_SetCeilingScale    | tag; xy
189 | Sector_SetFloorScale      | tag; xy
170 | Sector_SetCeilingScale2   | tag; X in 65536ths; Y in 65536ths
171 | Sector_SetFloorScale2     | tag; X in 65536ths; Y in 65536ths
277 | Sector_SetFloorGlow       | tag; height; rgb
278 | Sector_SetCeilingGlow     | tag; height; rgb
98  | Sector_SetTranslucent     | tag; plane; Opacity; Additive?
159 | Sector_SetPlaneReflection | tag; Floor; Ceiling
151 | Sector_SetHealth          | tag; Part: enum(Floor, Ceiling, 3D floor); Hit points
51  | Sector_SetLink            | Control: sector-tag; Linked: sector-tag; plane; Moves: bits(Floor, Ceiling, Floor mirrored, Ceiling mirrored)
183 | Line_AlignCeiling         | line; side
184 | Line_AlignFloor           | line; side
34  | ClearForceField           | tag
# Lines
53  | Line_SetTextureOffset | line; X; Y; side; parts
56  | Line_SetTextureScale  | line; X; Y; side; parts
52  | Scroll_Wall           | line; X; Y; side; Parts: bits(Upper, Middle, Lower)
55  | Line_SetBlocking      | line; blocks
281 | Line_SetAutomapFlags  | line; Sets flags; Clears flags
282 | Line_SetAutomapStyle  | line; Style
107 | Line_SetPortalTarget  | line; Destination: line-tag
150 | Line_SetHealth        | line; Hit points
208 | TranslucentLine       | line; Opacity = 128; Additive?; More flags
221 | Scroll_Texture_Both   | line; Left; Right; Up; Down
33  | ForceField
49  | GlassBreak            | No shards?; spawn
# Other
120 | Radius_Quake          | Strength; tics; Damage radius / 64; Tremor radius / 64; tid
237 | ChangeCamera          | Camera: thing-tag; Everyone?; Ends on moving?
191 | SetPlayerProperty     | Everyone?; Value; Property
179 | ChangeSkill           | Skill
174 | SendToCommunicator    | Voice; Front side only?; Identifies; No log?
157 | SetGlobalFogParameter | Property; Value
15  | Autosave
# Scrolling: passive
100 | Scroll_Texture_Left    | Speed = 64; Parts: bits(Upper, Middle, Lower)
101 | Scroll_Texture_Right   | Speed = 64; Parts: bits(Upper, Middle, Lower)
102 | Scroll_Texture_Up      | Speed = 64; Parts: bits(Upper, Middle, Lower)
103 | Scroll_Texture_Down    | Speed = 64; Parts: bits(Upper, Middle, Lower)
225 | Scroll_Texture_Offsets | Parts: bits(Upper, Middle, Lower); line; control; Divisor
222 | Scroll_Texture_Model   | line; control
224 | Scroll_Ceiling         | tag; control; -; X + 128 = 128; Y + 128 = 128
58  | Sector_CopyScroller    | tag; Copies: bits(Ceiling, Floor, Carrying)
# Conveyors and wind: passive carries
223 | Scroll_Floor       | tag; control; Moves: enum(Texture, Things, Both); X + 128 = 128; Y + 128 = 128
227 | PointPush_SetForce | tag; tid; Strength; From this line?
# Slopes and 3D floors: passive
181 | Plane_Align           | Floor: enum(Flat, Front slopes, Back slopes); Ceiling: enum(Flat, Front slopes, Back slopes); Gives line tag
118 | Plane_Copy            | Front floor from: sector-tag; Front ceiling from: sector-tag; Back floor from: sector-tag; Back ceiling from: sector-tag; Shares: bits(Front floor to back, Back floor to front, Front ceiling to back, Back ceiling to front)
160 | Sector_Set3DFloor     | tag!; Kind: enum(Vavoom, Solid, Swimmable, Passable) bits(4 Drawn inside, Last argument is a line tag, Inverts sight, Inverts shots); Options: bits(No light effects, Light stays inside, Fog, No thickness, Upper texture, Lower texture, Additive, 512 Fade, Resets light); Opacity = 255; Tag high byte
161 | Sector_SetContents    | Contents; Opacity; Flags
50  | ExtraFloor_LightOnly  | tag!; Kind
48  | Sector_Attach3dMidtex | line; tag; plane
# Set-up: passive
9   | Line_Horizon
182 | Line_Mirror
121 | Line_SetIdentification | line; More flags; -; -; Tag high byte
209 | Transfer_Heights       | tag!; Options: bits(2 Always fake, Floor only, Clips planes, Under water, No planes, No fake light)
210 | Transfer_FloorLight    | tag!
211 | Transfer_CeilingLight  | tag!
16  | Transfer_WallLight     | line; Applies to: bits(Front, Back, No fake contrast)
190 | Static_Init            | tag; Property: enum(Gravity, Colour, Damage, Sector link, 255 Sky); Option; Movement
57  | Sector_SetPortal       | tag; Kind: enum(View, Copy, Skybox, Fixed plane, Horizon, Copy to line, Linked); Plane: enum(Floor, Ceiling, Both); Role; Opacity
156 | Line_SetPortal         | Destination: line-tag; Gives line tag; Kind: enum(Visual, Teleporter, Interactive, Static, Eternity); Aligns: enum(Nothing, Floors, Ceilings)
301 | Line_QuickPortal       | Visual only?`;

export const ETERNITY_LINES = `
# Set-up: passive
300 | Portal_Define | Portal; Kind: enum(Fixed plane, Horizon, Skybox, Anchored, Two-way, Linked); Anchor: line-tag; Height offset; Options`;
