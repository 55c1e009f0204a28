- name: a damage die heals its character for two
  p1: {battlefield: Boba Fett's Bacta Chamber, play: [Hero = character die 1MD 2RD 3ID 1Sh 1R - (damage 3)], pool: [Hero 1MD, support 2R]}
  steps:
    - p1: use Boba Fett's Bacta Chamber
  expect: {Hero: damage 1, p1: {pool: [2R]}}

- name: another side heals one
  p1: {battlefield: Boba Fett's Bacta Chamber, play: [Hero = character die 1MD 2RD 3ID 1Sh 1R - (damage 3)], pool: [Hero 1R]}
  steps:
    - p1: use Boba Fett's Bacta Chamber
  expect: {Hero: damage 2}

- name: an indirect modifier is damage, and an upgrade's die cannot pay
  p1:
    battlefield: Tank = 24104
    play: [A = character die +1ID 1R 1R 1R 1R - (damage 3), Gun = upgrade die 1RD 1R 1R 1R 1R - (on A)]
    pool: [A +1ID, Gun 1RD]
  steps:
    - p1: use Tank
  expect: {A: damage 1, p1: {pool: [Gun 1RD]}}
