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
