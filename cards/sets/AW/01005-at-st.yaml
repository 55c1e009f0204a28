- name: the special discards anyone's support
  p1: {play: [Hero = character, AT-ST], pool: [AT-ST Sp]}
  p2: {play: [Foe = character, Tank = support, Gun = upgrade (on Foe)]}
  steps:
    - p1: resolve AT-ST Sp
    - offers: [pick AT-ST, pick Tank]
    - p1: pick Tank
  expect:
    Tank: in discard

- name: as the only support it must discard itself
  p1: {play: [Hero = character, AT-ST], pool: [AT-ST Sp]}
  steps:
    - p1: resolve AT-ST Sp
  expect:
    AT-ST: in discard
    p1: {pool: []}

- name: a support that cannot be discarded is no way out
  p1: {play: [It = 01005, Hut = support], pool: [It Sp]}
  p2: {play: [Fort = 23023]}
  steps:
    - p1: resolve It Sp
    - offers: [pick It, pick Hut]
