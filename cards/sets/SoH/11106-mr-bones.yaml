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

- name: a defeat by an earlier die of the action does not ready him
  p1: {play: [Mr. Bones (exhausted)], pool: [Mr. Bones 2MD, 3MD]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [resolve 3MD, pick A, resolve Mr. Bones 2MD, pick B]
  expect: {Mr. Bones: exhausted, next: p2}

- name: a modified die's defeat readies him
  p1: {play: [Mr. Bones (exhausted)], pool: [Mr. Bones 2MD, +2MD]}
  p2: {play: [A = character (damage 6), B = character]}
  steps:
    - p1: [resolve Mr. Bones 2MD, pick +2MD, pick A, "yes"]
  expect: {Mr. Bones: ready}
