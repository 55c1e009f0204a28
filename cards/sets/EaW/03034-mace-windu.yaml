- name: his die defeats a nearly beaten character, shields or not
  source: its clarification
  p1: {play: [Mace Windu], pool: [Mace Windu 1R]}
  p2: {play: [A = character (damage 8 shields 3), B = character (damage 9), C = character (damage 7)]}
  steps:
    - p1: use Mace Windu
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    A: defeated
    p1: {pool: []}

- name: it needs his die
  p1: {play: [Mace Windu], pool: [1R]}
  steps:
    - lacks: [use Mace Windu]

- name: elite, he gives up one die, and added health saves a character
  p1: {play: [It = 03034 (elite)], pool: [It 1R, It -]}
  p2: {play: [B = character (damage 8), C = character (damage 8), "Mail = upgrade; ongoing: host gets +1 health (on C)"]}
  steps:
    - p1: [use It, pick It -]
  expect: {B: defeated, C: not defeated, p1: {pool: [It 1R]}}
