- name: two yellow dice are rerolled
  p1: {pool: [A = yellow 2F, B = yellow 2R, C = yellow 3R, red 3MD], hand: [Take Flight]}
  luck: [A 1Sh, B 1RD]
  steps:
    - p1: play Take Flight
    - offers: [pick A 2F, pick B 2R, pick C 3R, done]
    - p1: [pick A 2F, pick B 2R]
  expect:
    p1: {pool: [A 1Sh, B 1RD, C 3R, 3MD]}
    next: p1 extra

- name: only your own yellow dice that can be rerolled are offered
  p1: {play: [A = yellow character die 1MD 2RD 1F 1Sh 1R -, No Room For Failure], hand: [Take Flight], pool: [A 1MD, Gun = yellow upgrade 1RD, red upgrade 2R]}
  p2: {pool: [yellow upgrade 3MD]}
  steps:
    - p1: play Take Flight
    - offers: [pick Gun 1RD, done]
    - p1: done
  expect: {next: p1 extra}
