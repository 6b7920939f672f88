import '@kayahr/text-encoding/encodings/utf-8';
import '@kayahr/text-encoding/encodings/utf-16be';
import '@kayahr/text-encoding/encodings/utf-16le';
import '@kayahr/text-encoding/encodings/windows-1252';

export { TextDecoder, TextEncoder } from '@kayahr/text-encoding/no-encodings';
