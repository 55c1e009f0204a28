- name: borrows a special
  p1: {play: [A = 03038, It = 09104 (on A)], pool: [It Sp]}
  p2: {resources: 1, play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p1: {resources: 1}

- name: a power action already used works again
  p1: {play: ["A = character; power action: gain 1 resources", It = 09104 (on A)], pool: [It Sp]}
  steps:
    - p1: use A
    - p2: pass
    - p1: resolve It Sp
  expect: {p1: {resources: 2}}

- name: a plain action is not borrowed
  p1: {play: ["A = character; action: gain 1 resources", It = 09104 (on A)], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {resources: 0}}

- name: a power action that the host has lost is not borrowed
  p1: {play: [Din = 16063, It = 09104 (on Din)], pool: [It Sp], hand: [Gun = upgrade cost 0]}
  p2: {play: [Foe = blue character, Drain = 09005 (on Din)]}
  steps:
    - lacks: [use Din]
    - p1: resolve It Sp
  expect: {p1: {hand: [Gun]}, next: p2}
