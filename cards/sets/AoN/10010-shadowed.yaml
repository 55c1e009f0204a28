- name: the host's action hurts
  turn: p2
  p1: {play: [Shadowed (on A)]}
  p2: {play: ["A = character; power action: gain 1 resource"]}
  steps:
    - p2: [use A]
    - p1: [yes]
  expect: {A: damage 1}

- name: a power action used through Moxie is used too
  turn: p2
  p1: {play: [Shadowed (on A)]}
  p2: {play: ["A = character; power action: gain 1 resource", Moxie (on A)], pool: [Moxie Sp]}
  steps:
    - p2: resolve Moxie Sp
    - p1: yes
  expect: {A: damage 1}

- name: a stolen character that its action defeats hurts the player who had it
  turn: p2
  p1: {play: [B = character, Shadowed (on Nightsister)]}
  p2: {play: [A = character, Nightsister (damage 6 owner p1)]}
  steps:
    - p2: use Nightsister
    - p1: yes
  expect: {A: damage 1, B: damage 0}

- name: the action of the host's upgrade is not the host's
  turn: p2
  p1: {play: [Shadowed (on A)]}
  p2: {play: [A = character, "U = upgrade; action: gain 1 resource (on A)"]}
  steps:
    - p2: use U
  expect: {A: damage 0, next: p1}

- name: a special used through Moxie is no action
  turn: p2
  p1: {play: [Shadowed (on A)]}
  p2: {play: ["A = character; special: gain 1 resource", Moxie (on A)], pool: [Moxie Sp]}
  steps:
    - p2: resolve Moxie Sp
  expect: {A: damage 0, p2: {resources: 1}, next: p1}
