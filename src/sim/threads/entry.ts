import { serve } from './serve.ts'

serve(url => import(url))
