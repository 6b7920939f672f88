export { default } from '../../Slide';
