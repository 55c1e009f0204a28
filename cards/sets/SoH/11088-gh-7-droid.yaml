- name: the patient sheds a downgrade
  p1: {play: [A = character (damage 2), It = 11088, Hex = downgrade (on B)], pool: [It Sp]}
  p2: {play: [B = character, Net = downgrade (on A)]}
  steps:
    - p1: [resolve It Sp, pick A]
  expect:
    A: damage 1
    Net: in discard
    Hex: in play

- name: an undamaged opponent's character must shed your downgrade
  p1: {play: [A = character (damage 2), It = 11088, Hex = downgrade (on B)], pool: [It Sp]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect: {A: damage 2, Hex: in discard}
