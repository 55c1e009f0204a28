- name: a defeat readies him
  p1: {play: [A = character, It = 11106 (exhausted)], pool: [It 2MD]}
  p2: {play: [B = character, C = character health 2]}
  steps:
    - p1: [resolve It 2MD, pick C, "yes"]
  expect:
    It: ready

- name: a mere wound does not
  p1: {play: [A = character, It = 11106 (exhausted)], pool: [It 2MD]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It 2MD, pick B]
  expect:
    It: exhausted
    next: p2
