- name: beside another blue weapon it shields its host
  p1: {play: [A = character, Shoto Lightsaber (on A), Axe = blue upgrade weapon (on A)]}
  steps:
    - p1: [activate A, yes, option 1]
  expect:
    A: shields 1

- name: or strips a shield
  p1: {play: [A = character, Shoto Lightsaber (on A), Axe = blue upgrade weapon (on A)]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [activate A, yes, option 2]
  expect:
    B: shields 1
    A: shields 0

- name: other upgrades do not count
  p1: {play: [A = character, Shoto Lightsaber (on A), Axe = red upgrade weapon (on A), Robe = blue upgrade (on A)]}
  steps:
    - p1: activate A
  expect:
    next: p2

- name: an opponent who activates its bearer does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [B = yellow character die 1MD 2RD 2ID 1Sh 1R -, It = 03051 (on B), W = blue upgrade weapon (on B)]}
  steps:
    - p1: play Mud
  expect: {B: exhausted, next: p2}

- name: the other weapon is looked for when the ability resolves
  p1: {play: [A = character (damage 9), B = character, It = 03051 (on A), Axe = blue upgrade weapon (on A)]}
  p2: {play: [C = character (shields 1), Ship = support vehicle, Turret = 23099 (on Ship)], controls: true}
  steps:
    - p1: activate A
    - p2: pick p2
  expect: {A: defeated, C: shields 1, next: p2}

- name: once redeployed it does not look at its new host's weapons
  p1: {play: [A = character (damage 9), C = character, It = 03051 (on A), Blade = blue upgrade weapon (on C), Immutability, "Curse = support; after you.characters is activated: deal 1 to that"]}
  steps:
    - p1: [activate A, ability Curse, yes]
  expect:
    It: on C
    next: p2

- name: two copies on one character each count the other
  p1: {play: [A = character die 1R - - - - -, One = 03051 (on A), Two = 03051 (on A)]}
  steps:
    - p1: [activate A, ability One, yes, option 1, yes, option 1]
  expect: {A: shields 2}
