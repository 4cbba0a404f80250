// Temir requires all of Vue's core. Naming what it uses lets the bundle drop the rest.
export {
  createRenderer, defineComponent, getCurrentInstance, h, inject, onMounted, onUnmounted, provide, ref, ssrContextKey,
  watchEffect,
} from 'vue'
