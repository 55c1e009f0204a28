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
