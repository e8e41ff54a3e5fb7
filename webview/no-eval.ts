import * as z from 'zod';

// The content security policy forbids eval, which zod would otherwise try as soon as a schema is defined.
z.config({ jitless: true });
