- name: only a yellow character can take it
  p1: {play: [A = yellow character, B = red character, C = yellow character], hand: [Cunning], resources: 2}
  steps:
    - p1: play Cunning
    - offers: [pick A, pick C]

- name: it cannot be played without a yellow character of your own
  p1: {hand: [Cunning], resources: 2}
  p2: {play: [Foe = yellow character]}
  steps:
    - lacks: [play Cunning]

- name: it turns an opponent's grenades on them
  p1: {play: [Hero = character, Cunning (on Hero), Black One], pool: [Cunning Sp]}
  p2: {play: [Foe = character, Infantry Grenades (on Foe), Tank = support die 1MD 2RD 1F 1Sh 1R -]}
  steps:
    - p1: resolve Cunning Sp
    - offers: [pick Black One, pick Infantry Grenades]
    - p1: pick Infantry Grenades
  expect:
    Foe: damage 2
    Hero: damage 0
    p2: {discard: [Infantry Grenades]}

- name: a borrowed special rerolls neither card's die
  p1: {play: [Hero = character, Cunning (on Hero)], pool: [Cunning Sp]}
  p2: {play: [Foe = character, Black One], pool: [Black One 3RD]}
  steps:
    - p1: [resolve Cunning Sp, pick Foe]
  expect:
    Foe: damage 1
    p1: {pool: []}
    p2: {pool: [Black One 3RD]}

- name: an opponent's Sith Holocron does nothing
  p1: {play: [Hero = character, Cunning (on Hero)], pool: [Cunning Sp], hand: [Lore = blue upgrade ability]}
  p2: {play: [Foe = character, Sith Holocron (on Foe)]}
  steps:
    - p1: resolve Cunning Sp
  expect:
    Sith Holocron: on Foe
    p1: {hand: [Lore]}
    next: p2

- name: it can borrow the special that had its die resolved
  p1: {play: [Lobot = 06002, Ace = yellow character, Cunning (on Ace)], pool: [Lobot Sp, Cunning Sp, 1R]}
  steps:
    - p1: [resolve Lobot Sp, resolve Cunning Sp]
  expect: {p1: {resources: 3, pool: []}}

- name: a borrowed special is not charged its side's cost, and spares your own dice
  p1: {play: [A = yellow character, Cunning (on A)], pool: [Cunning Sp, 1R]}
  p2: {play: [Rebel Commando], pool: [2RD]}
  steps:
    - p1: resolve Cunning Sp
  expect: {p1: {pool: [1R]}, p2: {pool: []}}

- name: two copies with nothing else to borrow come to an end
  p1: {play: [A = yellow character, Mine = 01065 (on A)], pool: [Mine Sp]}
  p2: {play: [B = yellow character, Theirs = 01065 (on B)]}
  steps:
    - p1: resolve Mine Sp
  expect: {p1: {pool: []}, next: p2}
