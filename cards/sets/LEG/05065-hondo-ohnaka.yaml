- name: the opponent pays him off
  p1: {play: [Hondo Ohnaka], pool: [Hondo Ohnaka Sp]}
  p2: {resources: 1}
  steps:
    - p1: resolve Hondo Ohnaka Sp
    - p2: yes
  expect:
    Pawn2: damage 0
    p1: {resources: 1}
    p2: {resources: 0}

- name: or refuses
  p1: {play: [Hondo Ohnaka], pool: [Hondo Ohnaka Sp]}
  p2: {play: [A = character, B = character], resources: 1}
  steps:
    - p1: resolve Hondo Ohnaka Sp
    - offers: [pick A, pick B]
    - p1: pick B
    - p2: no
  expect:
    B: damage 3
    p2: {resources: 1}

- name: or cannot pay
  p1: {play: [Hondo Ohnaka], pool: [Hondo Ohnaka Sp]}
  steps:
    - p1: resolve Hondo Ohnaka Sp
  expect:
    Pawn2: damage 3

- name: only the opponent whose character is chosen may pay
  p1: {play: [Hondo Ohnaka], pool: [Hondo Ohnaka Sp]}
  p2: {resources: 2}
  p3: {play: [B = character, C = character], resources: 2}
  steps:
    - p1: resolve Hondo Ohnaka Sp
    - p1: [pick p3, pick C]
    - p3: "yes"
  expect: {C: damage 0, p1: {resources: 1}, p2: {resources: 2}, p3: {resources: 1}}
