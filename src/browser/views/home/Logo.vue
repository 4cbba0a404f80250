<!-- The word SNAKE. The S is drawn as a snake that looks at an apple. -->
<template>
  <svg class="logo" viewBox="0 0 382 112" role="img" aria-label="Snake">
    <linearGradient id="skin" gradientUnits="userSpaceOnUse" x1="0" y1="10" x2="0" y2="105">
      <stop stop-color="#ffa01c" />
      <stop offset="1" stop-color="#fa8210" />
    </linearGradient>
    <g stroke="currentColor" stroke-width="15">
      <path d="M122 97V55l42 42V55" />
      <path d="M190 97l25-42 25 42M203 87h24" />
      <path d="M267 55v42M303 55l-33 22M284 70l21 27" />
      <path d="M368 55h-36v42h36M332 76h28" />
    </g>
    <path d="M80 20H42a19 19 0 0 0 0 38h30a18.5 18.5 0 0 1 0 37H48" stroke="url(#skin)" stroke-width="21" />
    <path d="M48 84.5Q26 84.5 8 94q-3 2 0 3 18 8.5 40 8.5z" fill="url(#skin)" />
    <path d="M104 20h10l6-4m-6 4l6 4" stroke="#f4434f" stroke-width="2.5" />
    <ellipse cx="86" cy="20" rx="19" ry="15.5" fill="url(#skin)" />
    <path d="M86 12h0M86 28h0" stroke="#fff" stroke-width="13" />
    <path d="M88.5 12h0M88.5 28h0" stroke="#10202b" stroke-width="7" />
    <path d="M56 20h0M29 25h0M32 55h0M60 58h0M87 66h0M80 93h0M52 95h0" stroke="#fff6" stroke-width="7" />
    <path d="M143 13q0-5-2-8" stroke="#9a6436" stroke-width="2.5" />
    <path d="M143 12c14-7 18 21 4 22q-4-1-8 0c-14-1-10-29 4-22z" fill="#f4434f" />
    <path d="M144 9q3-7 10-5-3 7-10 5z" fill="#4cc35a" />
  </svg>
</template>

<style scoped>
.logo {
  width: 19rem;
  max-width: 80vw;
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
