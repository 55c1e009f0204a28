- name: wrecks a cheap support
  p1: {pool: [It Sp], play: [A = character, It = 03005]}
  p2: {play: [B = character, S = support cost 2, T = support cost 3]}
  steps:
    - p1: [resolve It Sp]
  expect:
    S: in discard
    T: in play

- name: one's own cheap support goes when no other can
  p1: {play: [A = character, It = 03005, Mine = support cost 2], pool: [It Sp]}
  p2: {play: [B = character, Aldhani Outpost, Big = support cost 3]}
  steps:
    - p1: resolve It Sp
  expect: {Mine: in discard, next: p2}
