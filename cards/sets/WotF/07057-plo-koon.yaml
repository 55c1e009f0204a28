- name: he has the keywords of your non-unique characters only
  p1: {play: [Plo Koon, Wall = character health 10; Guardian, Ace = unique character health 10; Piloting, Jet = support vehicle; Charm]}
  p2: {play: [Spy = character health 10; Detect], pool: [2RD], hand: [Filler]}
  steps:
    - p1: [activate Plo Koon, pick 2RD]
  expect:
    Plo Koon: damage 2 Guardian not Piloting not Detect not Charm
    p2: {pool: []}
    next: p2

- name: two copies of an ability work twice, and mean his own die
  source: its clarification
  p1: {play: [Plo Koon, 2x 05038]}
  p2: {battlefield: Field = battlefield}
  luck: [Plo Koon -, Plo Koon 1R, Plo Koon 2MD]
  steps:
    - p1: [activate Plo Koon, yes, yes]
  expect:
    p1: {pool: [Plo Koon 2MD]}
    next: p2

- name: he loses an ability when its character is defeated
  turn: p2
  p1: {play: [Plo Koon, Wall = character health 10; Guardian (damage 9)]}
  p2: {pool: [2RD, 1MD]}
  steps:
    - p2: [resolve 2RD, pick Wall]
    - p1: activate Plo Koon
  expect:
    Plo Koon: not Guardian damage 0
    next: p2

- name: he has his own use of a power action
  p1: {play: [Plo Koon, "Clerk = character health 10; power action: give 1 shield to self"]}
  steps:
    - p1: use Clerk
    - p2: pass
    - lacks: [use Clerk]
    - p1: use Plo Koon
    - p2: pass
    - lacks: [use Plo Koon]
  expect:
    Plo Koon: shields 1
    Clerk: shields 1

- name: he has ongoing abilities too
  p1: {play: [Plo Koon, "Ox = character health 10; ongoing: self gets +2 health"]}
  steps:
    - has: [pass]
  expect:
    Plo Koon: health 12
    Ox: health 12

- name: he has a keyword that an upgrade gives to the other character
  p1: {play: [Plo Koon, Grunt = character, "Badge = upgrade cost 1; ongoing: host gains Guardian (on Grunt)"]}
  steps:
    - has: [pass]
  expect:
    Plo Koon: Guardian

- name: a character that has lost its abilities lends none
  p1: {play: [Plo Koon, "Wall = character health 10; Guardian; action: gain 1 resource"]}
  p2: {play: [Mind Extraction (on Wall)]}
  steps:
    - lacks: [use Plo Koon]
  expect:
    Plo Koon: not Guardian

- name: he outlasts lethal damage as the MagnaGuard does
  turn: p2
  p1: {play: [Plo Koon (damage 9), MagnaGuard]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Plo Koon]
    - expect: {Plo Koon: damage 10 not defeated}
    - p1: pass
    - p2: pass
  expect:
    Plo Koon: defeated
    MagnaGuard: not defeated

- name: an opponent's non-unique character lends nothing
  p1: {play: [07057]}
  p2: {play: [Wall = character; Guardian], pool: [2MD]}
  steps:
    - p1: activate Plo Koon
  expect: {next: p2, p2: {pool: 1}}
