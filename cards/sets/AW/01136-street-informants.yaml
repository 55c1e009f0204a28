- name: can look at the opposing hand on the turn it arrives
  p1: {hand: [Street Informants]}
  p2: {hand: [A = event cost 1, B = upgrade cost 1]}
  steps:
    - p1: play Street Informants
    - expect: {next: p1 extra}
    - p1: use Street Informants
  expect:
    p1: {sees: [A, B]}
    Street Informants: exhausted
    next: p2

- name: of two opponents only the chosen one's hand is seen
  p1: {play: [Spies = 01136]}
  p2: {hand: [X = event]}
  p3: {hand: [Y = event]}
  steps:
    - p1: [use Spies, pick p3]
  expect: {Spies: exhausted, p1: {sees: [Y]}}
