// Temir loads Vue's core with `require`. Exporting only what it uses lets the bundler drop the rest.
export {
  createRenderer, defineComponent, getCurrentInstance, h, inject, onMounted, onUnmounted, provide, ref, ssrContextKey,
  watchEffect,
} from 'vue'
