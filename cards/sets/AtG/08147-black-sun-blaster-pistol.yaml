- name: it redeploys from neutral characters only
  p1: {play: [A = neutral character, B = hero character, One = 08147 (on A), Two = 08147 (on B)]}
  expect: {One: Redeploy, Two: not Redeploy}

- name: the special deals two indirect and one aimed
  p1: {play: [A = character, Black Sun Blaster Pistol (on A)], pool: [Black Sun Blaster Pistol Sp]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: resolve Black Sun Blaster Pistol Sp
    - p2: 2 to B
    - p1: pick C
  expect: {B: damage 2, C: damage 1}

- name: blocked indirect damage still earns the aimed one
  p1: {play: [A = character, Gun = 08147 (on A)], pool: [Gun Sp]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [resolve Gun Sp, pick B]
  expect: {B: damage 1 shields 0}
