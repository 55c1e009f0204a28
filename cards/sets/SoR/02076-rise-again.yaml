- name: it heals five and brings back an upgrade on that character
  p1: {play: [A = unique blue character (damage 6), B = unique blue character, C = blue character (damage 1), D = unique red character (damage 1)], hand: [Rise Again], discard: [Axe = upgrade cost 4, Cart = support cost 1], resources: 5}
  steps:
    - p1: play Rise Again
    - offers: [pick A, pick B]
    - p1: [pick A, yes]
  expect:
    A: damage 1
    Axe: on A

- name: a partial heal still allows the upgrade, which may be declined
  p1: {play: [A = unique blue character (damage 2)], hand: [Rise Again], discard: [Axe = upgrade cost 4], resources: 5}
  steps:
    - p1: [play Rise Again, no]
  expect:
    A: damage 0
    Axe: in discard

- name: an undamaged character may be chosen for the upgrade, whose restrictions hold
  p1: {play: [A = unique blue character, B = unique blue character (damage 3), C = blue character (damage 2)], hand: [It = 02076], discard: [U = upgrade cost 4, "V = upgrade cost 1; only red"], resources: 5}
  steps:
    - p1: play It
    - offers: [pick A, pick B]
    - p1: [pick A, "yes"]
  expect: {U: on A, V: in discard, p1: {resources: 0}}

- name: an opponent's character can be healed, but takes no upgrade
  p1: {hand: [It = 02076], discard: [U = upgrade cost 4], resources: 5}
  p2: {play: [B = unique blue character (damage 6)]}
  steps:
    - p1: play It
  expect: {B: damage 1, U: in discard}

- name: an opposing character is healed but gets no upgrade
  p1: {play: [A = blue character (damage 5)], hand: ["02076"], discard: [Gun = upgrade cost 3], resources: 5}
  p2: {play: [B = unique blue character (damage 6)]}
  steps:
    - p1: play Rise Again
  expect: {B: damage 1, Gun: in discard, next: p2}

- name: with no unique blue character no upgrade is played
  p1: {play: [A = blue character (damage 5)], hand: ["02076"], discard: [Gun = upgrade cost 3], resources: 5}
  steps:
    - p1: play Rise Again
  expect: {A: damage 5, Gun: in discard, next: p2}
