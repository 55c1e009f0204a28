- name: only your unique upgrades redeploy
  p1: {play: [Built to Last, A = character, Relic = unique upgrade (on A), Gun = upgrade (on A)]}
  p2: {play: [B = character, Heirloom = unique upgrade (on B)]}
  expect: {Relic: Redeploy, Gun: not Redeploy, Heirloom: not Redeploy}

- name: a unique upgrade pays a resource and a common one does not
  p1: {play: [Built to Last], hand: [Relic = unique upgrade cost 0, Gun = upgrade cost 0], replaced: true}
  steps:
    - p1: play Gun
    - p2: pass
    - p1: [play Relic, yes]
  expect: {p1: {resources: 1}, Built to Last: exhausted}
