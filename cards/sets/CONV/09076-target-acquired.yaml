- name: it goes on a damaged character, who then takes the indirect damage
  p1: {hand: [Target Acquired], resources: 1, pool: [3ID]}
  p2: {play: [B = character (damage 1), C = character]}
  steps:
    - p1: play Target Acquired
    - p2: pass
    - p1: resolve 3ID
  expect: {B: damage 4, C: damage 0}

- name: what it cannot take goes elsewhere
  p1: {play: [Target Acquired (on B)], pool: [3ID]}
  p2: {play: [B = character (damage 8), C = character]}
  steps:
    - p1: resolve 3ID
  expect: {B: defeated, C: damage 1}

- name: shields count toward what it can take
  p1: {play: [It = 09076 (on B)], pool: [3ID]}
  p2: {play: [B = character (damage 9 shields 2), C = character]}
  steps:
    - p1: resolve 3ID
  expect: {B: defeated, C: damage 0}
