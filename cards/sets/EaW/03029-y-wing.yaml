- name: the victim divides four
  p1: {pool: [It Sp], play: [A = character, It = 03029]}
  p2: {resources: 2, play: [B = character]}
  steps:
    - p1: [resolve It Sp]
    - offers: [number 0, number 1, number 2]
    - p2: [number 1]
  expect:
    B: damage 3
    p2: {resources: 1}

- name: an opponent with no characters must lose resources
  alliances: true
  p1: {play: [A = character, It = 03029], pool: [It Sp, 1MD]}
  p3: {play: [C = character (damage 9)], resources: 5}
  steps:
    - p1: [resolve 1MD, pick C]
    - p3: pass
    - p2: pass
    - p4: pass
    - p1: [resolve It Sp, pick p3]
  expect:
    p3: {resources: 1}

- name: a support that can be dealt damage can take it
  p1: {play: [A = character, It = 03029], pool: [It Sp]}
  p2: {play: [Boss = character, Guard = 25011]}
  steps:
    - p1: resolve It Sp
    - p2: 2 to Boss
  expect: {Boss: damage 2, Guard: damage 2}

- name: an opponent with neither characters nor resources is passed over
  alliances: true
  p1: {play: [A = character, It = 03029], pool: [It Sp, 1MD]}
  p3: {play: [C = character (damage 9)]}
  steps:
    - p1: [resolve 1MD, pick C]
    - p3: pass
    - p2: pass
    - p4: pass
    - p1: resolve It Sp
  expect: {Pawn4: damage 4}

- name: resources may be lost to spare a character that could not take it all
  p1: {play: [A = character, It = 03029], pool: [It Sp]}
  p2: {play: [B = character (damage 8 shields 1)], resources: 2}
  steps:
    - p1: resolve It Sp
    - p2: number 2
  expect: {B: damage 9 shields 0, p2: {resources: 0}}

- name: an opponent with no characters may put damage on a support that can take it
  alliances: true
  p1: {play: [A = character, It = 03029], pool: [It Sp, 1MD]}
  p3: {play: [C = character (damage 9), Guard = 25011], resources: 4}
  steps:
    - p1: [resolve 1MD, pick C]
    - p3: pass
    - p2: pass
    - p4: pass
    - p1: [resolve It Sp, pick p3]
    - p3: number 2
  expect: {Guard: damage 2, p3: {resources: 2}}
