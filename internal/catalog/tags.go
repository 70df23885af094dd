package catalog

import "strings"

// A Category is a group of presets. Each preset is in one.
type Category struct {
	Title string
	// Presets holds a line for each: its name, a colon, and its tags, which are other words that people look for it by.
	Presets []string
}

// Categories is in the order that the library shows. A new preset needs a line here.
var Categories = []Category{
	{"Fire and smoke", []string{
		"campfire: fire flame smoke ember bonfire",
		"candle: fire flame light",
		"flamethrower: fire flame weapon",
		"chimney-smoke: smoke cloud",
		"steam-vent: smoke gas mist",
		"sparkler: fire spark fuse",
	}},
	{"Explosions", []string{
		"explosion: fire bomb blast debris shockwave",
		"firework: explosion spark celebration rocket",
		"ground-slam: impact dust shockwave rock earth",
		"glass-shatter: break debris shard",
		"emp-blast: explosion electric glitch sci-fi shockwave",
		"lightning: electric thunder storm magic bolt",
	}},
	{"Hits and weapons", []string{
		"sword-slash: weapon melee blade attack",
		"hit-spark: impact damage melee",
		"muzzle-flash: gun weapon shot bullet",
		"laser-beam: weapon sci-fi ray",
		"homing-missiles: weapon projectile rocket explosion",
		"blood-splat: damage impact gore liquid",
		"grinder-sparks: metal welding",
		"stunned: status dizzy cartoon",
	}},
	{"Anime combat", []string{
		"anime-slash: sword weapon melee blade attack crescent",
		"cross-slash: sword weapon melee blade attack critical",
		"blade-trail: sword weapon melee swing ribbon",
		"parry: sword block clash guard spark melee",
		"impact-frame: hit punch critical speed lines manga",
		"shock-wave: shockwave ring blast distortion",
		"energy-beam: laser ray magic weapon",
		"chain-lightning: electric thunder magic bolt spell",
		"power-aura: buff energy fire charge",
		"energy-shield: barrier bubble force field guard sci-fi",
		"whirlwind: wind tornado vortex spin spell",
		"ice-spikes: frost freeze crystal ground spell",
	}},
	{"Magic", []string{
		"fireball: fire spell projectile",
		"frost-nova: ice spell freeze cold",
		"heal: spell health buff",
		"aura: buff power shield",
		"portal: teleport gate vortex",
		"magic-circle: spell summon rune",
		"charge-up: energy power spell",
		"poison-cloud: smoke gas toxic status",
		"dissolve: death disintegrate",
	}},
	{"Cartoon", []string{
		"cartoon-puff: poof smoke cloud vanish appear toon",
		"cel-fire: flame toon stylised burn",
		"cartoon-explosion: boom blast bomb toon fireball",
		"comic-pow: hit punch impact text word bam",
		"cartoon-zap: electric shock lightning bolt toon",
		"sleep-emote: zzz snore status idle",
		"anger-emote: angry rage vein steam status",
	}},
	{"Weather", []string{
		"rain: water storm",
		"downpour: rain water storm field",
		"snow: ice winter cold field",
		"blizzard: snow ice winter storm wind field",
		"blossom: petal sakura spring wind nature field",
		"ashfall: fire ember volcano smoke field",
		"tornado: wind storm vortex dust",
		"wind: air breeze petal",
		"autumn-leaves: leaf wind nature fall",
	}},
	{"Water and liquids", []string{
		"fountain: liquid jet",
		"splash: liquid impact ripple",
		"waterfall: liquid river mist",
		"bubbles: underwater sea",
		"slime: goo ooze acid drip pour toxic",
		"lava-pool: magma volcano molten bubbling heat haze",
		"water-jet: hose spray stream beam gun",
		"paint-splat: ink blot decal paintball drip",
		"potion-brew: flask bottle alchemy magic bubbling",
	}},
	{"Movement", []string{
		"landing-dust: jump footstep smoke",
		"dash: speed dodge trail",
		"rocket-thrust: fire engine thruster exhaust jet",
		"wand-trail: magic cursor sparkle ribbon",
		"warp-speed: space sci-fi hyperspace star",
	}},
	{"Pickups and UI", []string{
		"coin-pickup: money gold collect reward",
		"coins-to-counter: money gold collect reward",
		"treasure-shine: reward loot glow",
		"confetti: celebration party win",
		"block-clear: puzzle match break",
		"victory-title: celebration text win",
		"button-sparkle: menu highlight",
		"damage-number: text hit critical score popup",
		"hearts: love emote",
		"level-up: reward text rank celebration",
		"target-lock: reticle aim crosshair sci-fi hud",
		"tap-burst: like heart click touch button",
		"combo-counter: text score streak fire hud",
	}},
	{"Ambience", []string{
		"fireflies: night insect nature",
		"butterflies: insect nature",
		"sunbeams: light ray dust",
		"shooting-stars: space night meteor",
		"starfield: space night sky parallax field",
		"deep-sea: underwater bubble light ocean field",
		"galaxy: space star spiral",
		"black-hole: space vortex sci-fi",
	}},
	{"Pixel art", []string{
		"pixel-explosion: retro fire bomb",
		"pixel-torch: retro fire flame",
		"pixel-sparkle: retro magic item",
		"pixel-poof: retro smoke puff",
		"pixel-bomb: retro explosion fire blast",
		"pixel-slash: retro sword weapon melee attack",
		"pixel-fireball: retro fire magic spell projectile",
		"pixel-lightning: retro electric thunder bolt magic",
		"pixel-heal: retro magic spell health",
		"pixel-splash: retro water liquid",
	}},
}

// classify fills in an entry's category and tags.
func (e *Entry) classify() {
	for _, category := range Categories {
		for _, line := range category.Presets {
			if tags, ok := strings.CutPrefix(line, e.Name+":"); ok {
				e.Category, e.Tags = category.Title, strings.Fields(tags)
			}
		}
	}
}
