- name: a shield and a card
  p1: {play: [A = character, It = 03106 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, yes]
  expect:
    A: shields 1
    p1: {hand: 1}

- name: the card is drawn even if the character has been defeated in the meantime
  p1: {play: [A = character (damage 9), B = character, It = 03106 (on A)]}
  p2: {play: [C = character, Ship = support vehicle, Turret = 23099 (on Ship)], controls: true}
  steps:
    - p1: activate A
    - p2: pick p2
    - p1: yes
  expect: {A: defeated, p1: {hand: 1}}

- name: the shield does not follow the upgrade to another character
  p1: {play: [A = blue character (damage 9), B = character, Fearless (on A), Funeral Pyre]}
  p2: {play: ["Trap = support; after opponents.characters is activated: deal 1 to that"]}
  steps:
    - p1: [activate A, pick p2, "yes", "yes"]
  expect: {Fearless: on B, B: shields 0, p1: {hand: 1}}

- name: a character with three shields still draws
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R (shields 3), Fearless (on A)]}
  steps:
    - p1: [activate A, yes]
  expect: {A: shields 3, p1: {hand: 1}}
