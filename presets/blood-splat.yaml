name: blood-splat
description: A wet spray to the right that leaves stains where it falls.
params:
  - { name: power, value: 0.7, description: From a graze to a killing blow. }
  - { name: color, color: "#d8141e", description: "The blood's colour: green for an alien, black for oil." }
cues:
  - { name: hit }
drive: { speed: { by: power, start: 0.5, end: 1.2 }, size: { by: power, start: 0.6, end: 1.15 } }
layers:
  # Each stain takes its drop's size. They run together, and then dry up.
  - name: stains
    image: { sprite: splat, width: 56, height: 17 }
    depth: -1
    emitter: { space: world }
    spawn: { from: { layer: drops, event: collision, count: 1, inherit_scale: true } }
    animation:
      duration: [1.1, 1.5]
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.1, value: 1, easing: OutCubic }, { at: 0.7, value: 1.1 }, { at: 1, value: 0, easing: InQuad }] }
      color: "#b4b4b4"
    drive: &blood { color: { by: color } }
    merge: { shadow: { width: 1.5, color: "#a09090" } }

  - name: mist
    image: { sprite: disc, size: 2.4, align: velocity, stretch: 0.001 }
    emitter: { space: world }
    spawn: { bursts: [{ count: 80 }] }
    animation:
      duration: [0.3, 0.6]
      position: { type: polar, angle: [-58deg, 18deg], speed: [650, 1600] }
      scale: { start: [0.35, 1.15], end: 0, easing: InCubic }
      color: { min: darkgray, max: white }
    physics: { drag: 6, gravity: { y: 500 } }
    drive: *blood

  # Two drawn sheets grow from the wound. Eroded `cells` open round holes in them, until only threads are left.
  - name: far-sheet
    image: { path: "M-15-9C-12-15-15-20-20-30C-23-34-27-37-29-40C-31-45-24-49-22-44C-20-41-20-36-17-31C-15-27-11-27-5-27C2-28 13-70 21-133C21-135 21-140 22-142C22-144 26-144 25-141C25-139 24-135 24-132C20-104 18-84 26-82C33-80 47-128 99-169C105-174 118-191 121-195C126-200 137-192 131-186C127-182 107-171 100-166C64-138 54-107 62-100C70-93 132-131 207-186C208-187 209-188 211-189C212-190 214-187 213-186C212-185 210-185 208-183C153-143 123-102 127-88C132-74 167-83 205-101C210-103 218-109 222-110C228-111 229-102 224-101C221-100 212-99 207-97C192-90 185-83 190-69C196-55 221-67 267-47C282-40 326-23 335-16C350-7 339 9 324 0C315-7 280-37 266-43C213-66 190-48 191-42C193-35 209-40 236-33C239-32 241-32 243-31C246-30 245-27 242-28C240-28 238-29 235-30C160-50 122-21 122-5C122 11 153 8 197 32C208 38 230 45 237 51C248 60 238 71 227 63C221 58 206 40 195 35C147 9 117 12 116 17C115 22 132 24 155 35C158 36 166 39 168 40C171 42 169 45 166 44C164 43 157 39 154 37C98 12 61 12 58 21C54 30 59 32 65 36C71 41 79 42 83 45C89 50 83 58 76 53C72 50 69 44 63 39C36 21 19 16 9 20C0 24-2 18-1 13C-2 17-2 25-3 28C-3 33-10 32-9 27C-8 24-5 17-4 12C-5 14-8 17-13 10C-18 3-22-2-32-2C-35-2-44-2-46-2C-50-2-50-7-46-7C-44-7-35-5-32-5C-23-4-19-4-15-9zM124-38C204-30 193-80 124-38zM76 6C112 24 115-1 76 6zM41-91C74-121 54-137 41-91zM353 7C386 11 375 34 353 7zM25-150C21-196 52-182 25-150zM253 74C284 89 268 105 253 74zM222-186C257-207 253-172 222-186zM252-26C300-18 283 8 252-26zM176 47C210 55 194 75 176 47zM-54-5C-75 7-75-16-54-5z", size: 222, pivot: { x: 0.157, y: 0.682 } }
    emitter: { space: world }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: &throw
      duration: 0.46
      position: { x: { start: 0, end: 22, easing: InQuad }, y: { start: 0, end: 22, easing: InCubic } }
      scale: { start: 0.12, end: 1.12, easing: [0.1, 0.8, 0.3, 0.9] }
      rotation: { start: -4deg, end: 10deg, easing: InQuad }
      color: "#949494"
    material: &tear { noise: { type: cells, size: 80 }, erode: { keys: [{ at: 0.4, value: 0 }, { at: 1, value: 1 }] } }
    drive: *blood

  - name: sheet
    image: { path: "M-14-1C-14-6-14-7-16-8C-21-11-26-12-29-13C-33-16-29-23-24-20C-21-18-19-14-14-11C-12-10-12-9-8-12C-4-14-2-31-1-55C-1-58-2-64-2-66C-1-69 3-69 3-66C3-63 2-58 2-55C1-46 2-40 8-39C13-38 22-64 34-102C36-107 39-123 40-126C43-132 51-128 48-123C47-119 39-106 37-101C34-93 32-87 37-85C42-83 55-112 91-137C93-138 94-139 96-140C98-141 100-139 98-137C97-136 95-135 93-134C81-125 77-117 80-113C84-109 125-119 158-152C164-159 169-176 173-181C178-190 193-180 187-171C184-166 167-156 160-149C143-132 130-125 134-118C137-112 151-115 163-124C165-126 170-131 172-132C174-133 177-130 175-128C174-127 168-123 165-121C154-113 148-108 152-100C156-92 177-109 213-126C227-131 238-144 251-144C271-142 265-116 249-118C241-118 228-126 215-120C192-110 178-98 182-90C187-83 201-95 230-99C233-99 238-100 240-100C243-100 243-95 240-95C238-95 233-95 231-95C163-87 125-56 126-51C127-46 132-47 137-48C144-50 162-57 167-59C173-61 177-50 170-47C165-46 145-44 138-43C116-38 104-36 104-29C105-22 143-29 196-29C199-29 201-30 203-30C206-30 205-26 203-26C201-26 199-26 197-26C164-26 143-21 143-16C144-10 179-28 241 4C254 11 280 21 289 27C302 38 291 51 278 41C270 35 252 15 239 8C169-29 131-8 131-1C131 5 132 4 133 4C141 5 160 4 165 5C172 6 170 17 163 15C159 15 140 9 133 9C92 5 65 3 64 11C62 19 80 22 105 33C114 37 123 36 129 39C138 44 132 55 123 51C117 48 113 40 104 36C65 19 40 13 35 21C31 28 29 28 29 28C31 31 36 35 38 37C40 40 36 43 34 40C32 38 29 33 27 30C17 19 7 18-4 16C-14 13-4 6 9 0C2 3-15 12-19 14C-26 16-30 7-23 4C-19 2 0-3 6-6C-6-1-14 4-14-1zM75-84C154-100 133-138 75-84zM126-65C195-72 178-104 126-65zM83-66C113-68 108-84 83-66zM82-13C139 1 137-32 82-13zM31-63C54-90 39-98 31-63zM189-189C196-216 212-196 189-189zM276-127C315-129 301-99 276-127zM311-113C330-113 323-98 311-113zM210-27C255-33 243-2 210-27zM249-18C270-18 261-2 249-18zM249-97C279-102 271-80 249-97zM143 55C174 64 159 81 143 55zM103-143C123-177 144-151 103-143zM133-164C137-179 149-166 133-164zM1-75C-11-100 14-101 1-75zM179-135C183-155 199-139 179-135z", size: 177, pivot: { x: 0.087, y: 0.747 } }
    emitter: { space: world }
    spawn: *once
    animation: { <<: *throw, color: white }
    material: *tear
    drive: *blood
    merge: { shadow: { width: 1.3, color: "#b8b0b4" } }

  - name: drops
    image: { path: "M0 0Q7-1 11-4A4.4 4.4 0 1 1 11 4Q7 1 0 0z", size: 12, align: velocity, stretch: 0.004 }
    emitter: { space: world }
    spawn: { bursts: [{ count: 11 }, { time: 0.16, count: 4, cycles: 2, every: 0.06 }], essential: true }
    animation:
      duration: 1.6
      position: { type: polar, angle: [-56deg, 16deg], even: true, speed: [800, 1250], distance: 4 }
      scale: [0.4, 1.05]
    physics: { gravity: { y: 1300 }, drag: 4, collision: { floor: 70, floor_spread: 12, kill: true } }
    drive: *blood
    merge: { join: true }

  # Blood is darkest where it is thickest. The gleams take no tint, so they suit any colour.
  - name: thick
    image: { path: "M-5-6C0-10 14-29 27-60C28-62 28-63 28-64C29-65 31-64 30-63C30-62 29-61 29-60C21-41 14-28 17-27C19-25 32-51 62-76C65-78 68-82 70-83C73-85 75-81 73-80C71-78 67-76 64-74C48-60 39-48 42-46C44-44 56-54 76-63C77-64 81-66 82-67C83-67 84-65 83-64C82-64 78-62 77-62C61-54 54-45 56-41C58-37 91-45 134-54C136-55 138-55 139-56C141-56 142-53 140-52C139-52 137-52 135-51C94-42 66-35 67-31C67-28 75-29 83-31C87-31 95-33 97-34C102-34 102-28 98-27C95-27 88-27 84-27C61-24 48-19 49-16C49-12 58-13 69-13C72-13 79-14 81-14C83-14 83-10 81-10C79-10 72-10 69-10C53-9 43-8 43-5C44-2 69 1 107 5C109 5 110 5 111 5C113 5 113 8 111 8C110 7 109 7 107 7C61 3 31 1 30 5C29 10 38 13 52 18C53 19 56 20 57 20C59 21 58 23 56 22C55 22 53 21 51 20C24 10 7 9-1 8C-9 7-2 2 5 1C3 2-5 3-7 3C-9 3-10-1-7-1C-5-1 2-2 5-3C-3-2-10-3-5-6z", size: 75, pivot: { x: 0.059, y: 0.79 } }
    emitter: { space: world }
    spawn: *once
    animation: { <<: *throw, color: "#b8b8b8", alpha: &early { keys: [{ at: 0.42, value: 1 }, { at: 0.56, value: 0 }] } }
    drive: *blood
  - name: gleams
    image: { path: "M-6 4Q-6-6 2-7Q-3-3-6 4zM46-71C62-93 74-109 83-110Q68-95 46-71zM109-78C133-88 147-97 156-95Q138-87 109-78zM237-134C246-137 253-141 256-134Q248-133 237-134zM173-169C175-175 175-181 180-180Q178-175 173-169zM269 21C279 27 288 30 288 36Q280 30 269 21zM95-19C115-21 128-24 134-21Q119-19 95-19zM159-52C165-55 168-58 171-55Q166-53 159-52z", size: 147, pivot: { x: 0.02, y: 0.833 } }
    emitter: { space: world }
    spawn: *once
    animation: { <<: *throw, color: white, alpha: { <<: *early, vary: 0.62 } }
