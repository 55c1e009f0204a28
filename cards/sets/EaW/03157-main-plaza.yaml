- name: it takes one damage from a character
  p1: {battlefield: Main Plaza, play: [A = character (damage 2)]}
  steps:
    - p1: [claim, ability Main Plaza, option 1]
  expect:
    A: damage 1
    Main Plaza: damage 1

- name: or passes all that it holds through shields
  p1: {battlefield: Main Plaza (damage 3)}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [claim, ability Main Plaza, option 2, pick B]
  expect:
    B: damage 3 shields 1
    Main Plaza: damage 0

- name: it works while set aside
  source: the FAQ
  p1: {play: [A = character (damage 2), Gun = 02059 (on A)], pool: [Gun Sp], aside: [Main Plaza]}
  steps:
    - p1: [resolve Gun Sp, ability Main Plaza, option 1]
  expect:
    A: damage 1
    Main Plaza: damage 1

- name: and gives its damage back from there
  source: the FAQ
  p1: {play: [A = character, Gun = 02059 (on A)], pool: [Gun Sp], aside: [Main Plaza (damage 2)]}
  steps:
    - p1: [resolve Gun Sp, ability Main Plaza, option 2, pick Pawn2]
  expect:
    Pawn2: damage 2
    Main Plaza: damage 0

- name: a character with no health left is no destination
  p1: {battlefield: It = 03157 (damage 1), pool: [3MD]}
  p2: {play: [Guard = 03003 (damage 7), B = character]}
  steps:
    - p1: [resolve 3MD, pick Guard]
    - p2: pass
    - p1: [claim, ability It, option 2]
    - offers: [pick Pawn1, pick B]

- name: a character takes no more than its remaining health
  p1: {battlefield: It = 03157 (damage 4)}
  p2: {play: [B = character (damage 8), C = character]}
  steps:
    - p1: [claim, ability It, option 2, pick B]
  expect: {B: defeated, It: damage 2}
